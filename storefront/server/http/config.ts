export interface ServerConfig {
  port: number
  host: string
  cmsUrl: URL
  publicUrl: URL
  /** Those whose X-Forwarded-For is believed: addresses, ranges, `loopback` or `uniquelocal`. */
  trustedProxies: string[]
  /** The CMS's folder of pictures, if this server can read it. */
  mediaDir?: string
}

export function readConfig(env: NodeJS.ProcessEnv): ServerConfig {
  if (!env.CMS_URL) throw new Error('Set CMS_URL to the address of the CMS, or run npm start.')
  const port = Number(env.PORT || 3000)
  return {
    port,
    host: env.HOST || '127.0.0.1',
    cmsUrl: new URL(env.CMS_URL),
    publicUrl: new URL(env.PUBLIC_URL || `http://localhost:${port}`),
    trustedProxies: env.TRUSTED_PROXIES?.match(/[^\s,]+/g) ?? [],
    mediaDir: env.MEDIA_DIR || undefined,
  }
}
