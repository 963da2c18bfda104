export const CMS_PATIENCE_MS = 8000

/** A page that is rendered for the cache reads through it, and so takes on its sources' tags. */
export interface PageRequest extends Request {
  fetchPublic?: (url: URL) => Promise<Response>
}
