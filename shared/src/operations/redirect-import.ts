import type { DescribedProblem } from './problems'

/** What `POST /api/staff/redirect-imports` did with a file, or under `/preview` what it would do. */
export interface RedirectImport {
  added: number
  changed: number
  unchanged: number
  /** Rows with an error. */
  leftOut: number
  problems: DescribedProblem[]
}
