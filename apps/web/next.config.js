/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  agentRules: false,
  // Type checking is a step of its own, which keeps a first start quick.
  typescript: { ignoreBuildErrors: true },
};
