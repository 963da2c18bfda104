import { can } from '@vitrina/shared/people/roles'
import { useEffect, useState, type ReactElement } from 'react'
import { Navigate, Outlet, useLocation } from 'react-router-dom'
import { SWRConfig } from 'swr'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { LoadFailure } from '~/ui/load-failure'
import { Container } from '~/ui/page'
import { useServiceWorker } from '../app/use-service-worker'
import { Frame } from '../frame/frame'
import { LiveUpdates } from '../live/live-updates'
import { PersonContext } from '../session/allowed'
import { LoginForm } from '../session/login-form'
import { loginPath } from '../session/return-path'
import { doubtSession, onSessionDoubt } from '../session/staff-api'
import { useSession, type Person } from '../session/use-session'
import { useSessionRefresh } from '../session/use-session-refresh'
import { Waiting } from '../ui/waiting'

export default function SignedIn(): ReactElement {
  const t = useT()
  const { pathname, search } = useLocation()
  const { data, error, mutate } = useSession()
  useSessionRefresh(data?.exp)
  useServiceWorker(data?.user)
  // Outlives the sign-in, so that one which ends leaves an open form as it is.
  const [person, setPerson] = useState<Person | null>(null)
  if (data?.user && data.user !== person) setPerson(data.user)

  useEffect(() => onSessionDoubt(() => void mutate()), [mutate])

  if (!person) {
    if (data?.user === null) return <Navigate to={loginPath(pathname + search)} replace />
    if (!error) return <Waiting as="main" minH="100dvh" />
    return (
      <Container as="main">
        <LoadFailure headingAs="h1" title={t('admin.unreachable')} onRetry={mutate} />
      </Container>
    )
  }

  return (
    <PersonContext value={person}>
      <SWRConfig value={{ onError: doubtSession }}>
        <Frame person={person} notice={can(data?.user, 'backOffice') && <LiveUpdates />}>
          <Outlet />
        </Frame>
      </SWRConfig>
      {!data?.user && (
        <GuardedDialog hasWork title={t('login.again')} onClose={() => setPerson(null)}>
          <LoginForm email={person.email}>
            {/* In another tab, since leaving this one would lose its form. */}
            <ButtonAnchor href="/admin/login" target="_blank" variant="link">
              {t('login.otherWay')}
            </ButtonAnchor>
          </LoginForm>
        </GuardedDialog>
      )}
    </PersonContext>
  )
}
