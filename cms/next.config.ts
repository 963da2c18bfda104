import { withPayload } from '@payloadcms/next/withPayload'
import type { NextConfig } from 'next'

const config: NextConfig = {
  poweredByHeader: false,
  // The storefront server in front compresses what is worth it.
  compress: false,
  transpilePackages: ['@vitrina/shared'],
  // Bundled, each route would get its own minified Payload, whose errors fail `instanceof` in the
  // others and lose their names, and with them their messages.
  serverExternalPackages: [
    'payload',
    '@payloadcms/db-mongodb',
    'nodemailer',
    'mongodb',
    'rate-limiter-flexible',
  ],
  agentRules: false,
  experimental: { agentUpgrade: false },
  allowedDevOrigins: ['127.0.0.1'],
  // Types have their own step in `npm test`, and an owner's first start shouldn't wait for it.
  typescript: { ignoreBuildErrors: true },
}

export default withPayload(config, { devBundleServerPackages: false })
