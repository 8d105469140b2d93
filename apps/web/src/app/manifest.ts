import type { MetadataRoute } from 'next';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: 'Bluffhouse',
    short_name: 'Bluffhouse',
    description: 'Bluffing games for two to eight players, on any phone.',
    start_url: '/',
    // The pages count on the browser's Back and reload, which `standalone` takes away.
    display: 'minimal-ui',
    background_color: '#06120e',
    theme_color: '#0b271e',
    icons: [
      { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
