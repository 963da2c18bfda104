import { chakra } from '@chakra-ui/react'
import { useEffect, type ReactElement } from 'react'
import {
  isRouteErrorResponse,
  useLocation,
  useNavigate,
  useNavigation,
  useRouteError,
} from 'react-router-dom'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { AlertIcon } from '~/ui/icons'
import { Page } from '~/ui/page'
import { NotFound } from './not-found'

const RETRY_MS = 5000

function UnexpectedError({ error }: { error: unknown }): ReactElement {
  const t = useT()
  const here = useLocation()
  const navigate = useNavigate()
  const { state } = useNavigation()

  // Going to the same address again clears the boundary, which reloading its data may not.
  useEffect(() => {
    if (state !== 'idle') return
    const timer = setTimeout(() => navigate(here, { replace: true, state: here.state }), RETRY_MS)
    return () => clearTimeout(timer)
  }, [here, navigate, state])

  return (
    <Page>
      <PageMeta title={t('error.unexpected.title')} noIndex />
      <EmptyState
        headingAs="h1"
        icon={<AlertIcon size={32} />}
        title={t('error.unexpected.title')}
        description={t('error.retrying')}
      >
        <Button onClick={() => location.reload()}>{t('error.refresh')}</Button>
        <ButtonLink to="/" variant="outline">
          {t('error.backHome')}
        </ButtonLink>
      </EmptyState>
      {error instanceof Error && (
        <chakra.p lang="en" fontFamily="mono" fontSize="xs" color="fg.muted" textAlign="center">
          {error.message}
        </chakra.p>
      )}
    </Page>
  )
}

export function RouteError(): ReactElement {
  const error = useRouteError()
  if (isRouteErrorResponse(error) && error.status === 404) return <NotFound />
  return <UnexpectedError error={error} />
}
