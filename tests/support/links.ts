import { shopUrl } from './api'

/** A page's status, and where it redirects to. */
export async function visit(path) {
  const response = await fetch(shopUrl + path, { redirect: 'manual' })
  await response.arrayBuffer()
  return [response.status, response.headers.get('Location')]
}

/** The page that a link opens in the end. */
export async function opened(path) {
  const response = await fetch(shopUrl + path, { headers: { 'Accept-Language': 'es' } })
  const html = await response.text()
  const canonical = /<link rel="canonical" href="https?:\/\/[^/]+([^"]*)"/.exec(html)?.[1]
  return { status: response.status, canonical, title: /<title>(.*?) · /.exec(html)?.[1], html }
}
