/** The CMS's own form has no place for a second step. /admin/login checks where `next` leads. */
export function GET(request: Request): Response {
  const next = new URL(request.url).searchParams.get('redirect') || '/cms'
  const headers = { Location: `/admin/login?${new URLSearchParams({ next })}` }
  return new Response(null, { status: 307, headers })
}
