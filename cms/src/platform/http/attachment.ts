/** An answer that a browser saves as a file. The name is the shop's own, never a user's. */
export function attachment(body: BodyInit, name: string, type: string, headers = {}): Response {
  return new Response(body, {
    headers: {
      ...headers,
      'Content-Type': type,
      'Content-Disposition': `attachment; filename="${name}"`,
    },
  })
}
