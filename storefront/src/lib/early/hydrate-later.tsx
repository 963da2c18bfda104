import { Suspense, type PropsWithChildren, type ReactElement } from 'react'

/**
 * For what starts below the first screen. React hydrates each such boundary after the rest of the
 * page answers, in a short task of its own, or at once if it is touched.
 */
export function HydrateLater({ children }: PropsWithChildren): ReactElement {
  return <Suspense>{children}</Suspense>
}
