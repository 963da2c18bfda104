/** `GET /api/shop/redirect?path=…`: where an address that has no page leads. 404 if nowhere. */
export const REDIRECT_PATH = '/shop/redirect'

export interface RedirectView {
  to: string
}
