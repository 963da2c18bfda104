import { useEffect, type ReactElement } from 'react'
import { Navigate } from 'react-router'
import { Waiting } from '../ui/waiting'

/** The CMS is another application, which the router can't reach. */
export function GoBack({ to }: { to: string }): ReactElement {
  const isCms = to.startsWith('/cms')
  useEffect(() => {
    if (isCms) location.replace(to)
  }, [isCms, to])
  return isCms ? <Waiting as="main" minH="100dvh" /> : <Navigate to={to} replace />
}
