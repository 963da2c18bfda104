import {
  IDENTITY_PROBLEMS,
  type IdentityProblem,
  type SignInOptions,
} from '@vitrina/shared/people/sign-in'
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react'
import { useNavigate } from 'react-router-dom'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { leaveFor } from '~/lib/leave-for'
import { usePageQuery } from '~/lib/page-query'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { waitingStep } from './second-step'

export const WAYS_PATH = `${ACCOUNT_PATH}/ways`

const NEWS = ['problem', 'step', 'linked', 'entered']

type ProviderNews = { problem?: IdentityProblem; isLinked: boolean }

/** What the shop added to this page's address on the way back from a provider. It is told once. */
export function useProviderNews(): ProviderNews {
  const params = usePageQuery()
  const navigate = useNavigate()
  const [news] = useState(() => ({
    problem: IDENTITY_PROBLEMS.find((problem) => problem === params.get('problem')),
    isLinked: params.has('linked'),
  }))
  // Before the first paint, or the password's form would show for a moment.
  useLayoutEffect(() => {
    const step = params.get('step')
    if (step) waitingStep.set(step)
  }, [params])
  useEffect(() => {
    const rest = [...params].filter(([name]) => !NEWS.includes(name))
    if (rest.length < [...params].length)
      void navigate(`?${new URLSearchParams(rest)}`, { replace: true, preventScrollReset: true })
  }, [params, navigate])
  return news
}

/** `path` is a provider's name, with `/link` to add it to the signed-in account. */
export async function leaveForProvider(api: Api, path: string, values?: object): Promise<void> {
  const body = { ...values, from: location.pathname + location.search }
  leaveFor((await api<{ url: string }>(`${ACCOUNT_PATH}/providers/${path}`, { body })).url)
}

/** `asksWho` is for a second try, when the provider would offer the same account again. */
type ProviderButtonProps = SignInOptions['providers'][number] & { asksWho: boolean }

export function ProviderButton({ name, label, asksWho }: ProviderButtonProps): ReactElement {
  const t = useT()
  const { send, isBusy, failure } = useSend((api) => leaveForProvider(api, name, { asksWho }))
  const problem = useProblem(failure)
  return (
    <>
      <Button variant="outline" size="lg" loading={isBusy} onClick={() => void send()}>
        {t('signIn.provider', { provider: label })}
      </Button>
      {problem && <Alert tone="danger">{problem}</Alert>}
    </>
  )
}

export function ProviderProblem({ problem }: { problem?: IdentityProblem }): ReactElement | null {
  const t = useT()
  if (!problem) return null
  return (
    <Alert tone={problem === 'denied' ? 'warning' : 'danger'}>
      {t(`signIn.problem.${problem}`)}
    </Alert>
  )
}
