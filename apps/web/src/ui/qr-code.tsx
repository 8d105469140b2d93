import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';

interface QrCodeProps {
  text: string;
  label?: string;
  className?: string;
}

export function QrCode({ text, label = 'QR code of the table’s link', className }: QrCodeProps): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className={className}>
      <rect width={size} height={size} rx={1.5} fill="#fdf8ec" />
      <path d={path} fill="#06120e" shapeRendering="crispEdges" />
    </svg>
  );
}
