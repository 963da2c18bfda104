import { Flex, Stack } from '@chakra-ui/react'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { IdentityView, SecurityView } from '@vitrina/shared/people/sign-in'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { DialogButton } from '~/ui/dialog-button'
import { toast } from '~/ui/toast'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { leaveForProvider, ProviderProblem, useProviderNews } from '../sign-in/providers'
import { ConfirmedDialog } from './confirmation'
import { PhoneDialog } from './phone-dialog'
import { Setting, SettingRow } from './setting'
import { useSecurity } from './use-security'

function Identity({ email, identity }: { email: string; identity: IdentityView }): ReactElement {
  const t = useT()
  const { change } = useSecurity(email)
  const isPhone = identity.provider === 'phone'
  const title = isPhone ? t('signIn.phone') : identity.label
  const name = isPhone ? displayPhone(identity.name) : identity.name
  return (
    <SettingRow title={title} detail={identity.works ? name : t('signIn.ways.off', { name })}>
      <DialogButton
        aria-label={t('signIn.unlink.named', { name })}
        dialog={(onClose) => (
          <ConfirmedDialog
            title={t('signIn.unlink.title')}
            action={t('signIn.unlink')}
            isDanger
            send={async (api, body) => {
              await change(api, `/identities/${identity.id}/unlink`, { body })
              toast({ title: t('signIn.unlink.done', { name }) })
            }}
            {...{ email, onClose }}
          >
            <p>{t('signIn.unlink.description', { title, name })}</p>
          </ConfirmedDialog>
        )}
      >
        {t('signIn.unlink')}
      </DialogButton>
    </SettingRow>
  )
}

type WaysInProps = { email: string; security: SecurityView }

/** Nothing in a shop that offers only passwords. */
export function WaysIn({ email, security }: WaysInProps): ReactElement | null {
  const t = useT()
  const { change } = useSecurity(email)
  const news = useProviderNews()
  const { identities, options } = security
  const [arrivedWith] = useState(identities.length)
  const phoneChannels = options.channels.filter((channel) => channel !== 'email')
  const hasPhone = identities.some(({ provider }) => provider === 'phone')
  if (identities.length + options.providers.length + options.channels.length === 0) return null

  return (
    <Setting title={t('signIn.ways')} description={t('signIn.ways.description')}>
      <Stack gap="4">
        <ProviderProblem problem={news.problem} />
        {news.isLinked && identities.length === arrivedWith && (
          <Alert tone="success">{t('signIn.link.done')}</Alert>
        )}
        <ul>
          {security.hasPassword && <SettingRow title={t('account.password')} detail={email} />}
          {options.channels.includes('email') && (
            <SettingRow title={t('signIn.ways.emailCode')} detail={email} />
          )}
          {identities.map((identity) => (
            <Identity key={identity.id} {...{ email, identity }} />
          ))}
        </ul>
        <Flex gap="3" wrap="wrap">
          {options.providers.map(({ name, label }) => (
            <DialogButton
              key={name}
              dialog={(onClose) => (
                <ConfirmedDialog
                  title={t('signIn.link', { provider: label })}
                  action={t('signIn.provider', { provider: label })}
                  send={(api, values) => leaveForProvider(api, `${name}/link`, values)}
                  {...{ email, onClose }}
                >
                  <p>{t('signIn.link.description', { provider: label })}</p>
                </ConfirmedDialog>
              )}
            >
              {t(
                identities.some(({ provider }) => provider === name)
                  ? 'signIn.link.another'
                  : 'signIn.link',
                { provider: label },
              )}
            </DialogButton>
          ))}
          {phoneChannels.length > 0 && (
            <DialogButton
              dialog={(onClose) => (
                <PhoneDialog
                  channels={phoneChannels}
                  path={`${ACCOUNT_PATH}/phone`}
                  verify={async (api, body) => {
                    await change(api, '/phone/verify', { body })
                    toast({ title: t('signIn.phone.done') })
                    onClose()
                  }}
                  {...{ email, onClose }}
                />
              )}
            >
              {t(hasPhone ? 'signIn.phone.change' : 'signIn.phone.add')}
            </DialogButton>
          )}
        </Flex>
      </Stack>
    </Setting>
  )
}
