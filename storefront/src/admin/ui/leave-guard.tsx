import type { ReactNode } from 'react'
import { useBeforeUnload, useBlocker } from 'react-router-dom'
import { UnsavedDialog } from '~/ui/guarded-dialog'

/** Asks before unsaved work is left behind. A change of query stays on the screen, and keeps it. */
export function LeaveGuard({ hasWork }: { hasWork: boolean }): ReactNode {
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) =>
      hasWork && currentLocation.pathname !== nextLocation.pathname,
  )
  useBeforeUnload((event) => hasWork && event.preventDefault())
  return (
    leaving.state === 'blocked' && (
      <UnsavedDialog onLeave={leaving.proceed} onStay={leaving.reset} closesOnBack={false} />
    )
  )
}
