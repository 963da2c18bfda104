/** For a loader that asks the CMS by itself, as under hot reload. */
export const CMS_PATIENCE_MS = 8000

/** With it, React Router asks for the data of only some of a page's routes. */
export const ROUTER_PARAMETER = '_routes'

/** What the built server gives a page's loaders. */
export interface PageRequest extends Request {
  /** Reads through the cache, so the page takes on its sources' tags. It fails if the CMS hangs. */
  fetchPublic?: (url: URL) => Promise<Response>
  /** Notes which parameters the page asks for. Read it through page-query.ts. */
  query?: URLSearchParams
}
