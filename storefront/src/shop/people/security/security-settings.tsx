import { chakra, Flex } from '@chakra-ui/react'
import type { OpenSignIn } from '@vitrina/shared/people/sign-in'
import type { ReactElement } from 'react'
import { ActionButton } from '~/forms/action-button'
import type { Api } from '~/lib/api'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { LoadFailure } from '~/ui/load-failure'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { ChangePassword } from './change-password'
import { Setting, SettingRow } from './setting'
import { useSecurity } from './use-security'
import { WaysIn } from './ways-in'

/** A program that signs in for every task leaves hundreds. */
const SHOWN = 12

type SecuritySettingsProps = {
  email: string
  /** The shop and /admin each clear what they keep in the browser. */
  signOutEverywhere: (api: Api) => Promise<unknown>
}

function OpenSignIns(props: SecuritySettingsProps & { signIns: OpenSignIn[] }): ReactElement {
  const { email, signIns, signOutEverywhere } = props
  const t = useT()
  const moment = useMoment()
  const { change } = useSecurity(email)

  async function end(api: Api, path: string): Promise<void> {
    await change(api, `/sign-ins${path}`, { method: 'DELETE' })
    toast({ title: t(path ? 'signIn.open.ended' : 'signIn.open.othersEnded') })
  }

  return (
    <Setting title={t('account.sessions')} description={t('account.sessions.description')}>
      <ul>
        {signIns.slice(0, SHOWN).map(({ id, browser, system, startedAt, isThis }) => {
          const device = [browser, system].filter(Boolean).join(' · ') || t('signIn.open.unknown')
          const date = moment(startedAt)
          return (
            <SettingRow key={id} title={device} detail={t('signIn.open.since', { date })}>
              {isThis ? (
                <Badge tone="success">{t('signIn.open.this')}</Badge>
              ) : (
                <ActionButton
                  aria-label={t('signIn.open.endNamed', { device, date })}
                  action={(api) => end(api, `/${id}`)}
                >
                  {t('account.signOut')}
                </ActionButton>
              )}
            </SettingRow>
          )
        })}
      </ul>
      {signIns.length > SHOWN && (
        <chakra.p mt="3" fontSize="sm" color="fg.muted">
          {t('signIn.open.more', { count: signIns.length - SHOWN })}
        </chakra.p>
      )}
      <Flex gap="3" wrap="wrap" mt="4">
        {signIns.length > 1 && (
          <ActionButton action={(api) => end(api, '')}>{t('signIn.open.endOthers')}</ActionButton>
        )}
        <ActionButton action={signOutEverywhere}>{t('account.sessions.end')}</ActionButton>
      </Flex>
    </Setting>
  )
}

/** A person's ways in, password and open sign-ins, for a shopper and for the team alike. */
export function SecuritySettings(props: SecuritySettingsProps): ReactElement {
  const t = useT()
  const { email } = props
  const { security, error, reload } = useSecurity(email)
  if (!security && error) return <LoadFailure title={t('signIn.loadFailed')} onRetry={reload} />
  if (!security) return <Skeleton h="56" _notFirst={{ mt: '9' }} />
  return (
    <>
      <WaysIn {...{ email, security }} />
      <ChangePassword email={email} hasPassword={security.hasPassword} />
      <OpenSignIns {...props} signIns={security.signIns} />
    </>
  )
}
