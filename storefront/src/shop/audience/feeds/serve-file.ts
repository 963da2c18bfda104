import { ApiError } from '~/lib/api-error'

const FRESH_SECONDS = 300

/** While the CMS is away the answer is 503, so that no crawler takes half a file for the whole. */
export async function serveFile(type: string, write: () => Promise<BodyInit>): Promise<Response> {
  try {
    return new Response(await write(), {
      headers: { 'Content-Type': type, 'Cache-Control': `public, max-age=${FRESH_SECONDS}` },
    })
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    return new Response(null, { status: 503, headers: { 'Retry-After': '60' } })
  }
}
