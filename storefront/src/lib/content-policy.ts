import { createHash, randomBytes } from 'node:crypto'

export const POLICY_HEADER = 'content-security-policy'

export const createNonce = (): string => randomBytes(16).toString('hex')

/** Everything comes from the shop itself. Emotion and Payload both write inline styles. */
export function contentPolicy(inlineScripts: string[]): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...inlineScripts.map((source) => `'${source}'`)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ')
}

/**
 * A cached page goes to many people, so a nonce in it would be no secret. It is rendered with one
 * only to tell its own scripts from any that content smuggled in, and sent with their hashes instead.
 */
export function hashScripts(marked: string, nonce: string): { html: string; policy: string } {
  const mark = ` nonce="${nonce}"`
  const own = new RegExp(`<script[^>]*${mark}[^>]*>(.*?)</script>`, 'gs')
  const hashes = [...marked.matchAll(own)]
    .flatMap((match) => match.slice(1).filter(Boolean))
    .map((code) => `sha256-${createHash('sha256').update(code).digest('base64')}`)
  return { html: marked.replaceAll(mark, ''), policy: contentPolicy(hashes) }
}
