/** Where others reach the shop. For loaders only. */
export function publicOrigin(request: Request): string {
  return new URL(process.env.PUBLIC_URL ?? request.url).origin
}
