import { lazy, Suspense, useSyncExternalStore, type ReactElement } from 'react'
import { currentToast, subscribeToToasts } from './toast'

const ToastCard = lazy(() => import('./toast-card'))

/** The live region is there from the start, or screen readers would miss the first notice. */
export function Toaster(): ReactElement {
  const notice = useSyncExternalStore(subscribeToToasts, currentToast, () => null)
  return (
    <div aria-live="polite">
      <Suspense>{notice && <ToastCard notice={notice} />}</Suspense>
    </div>
  )
}
