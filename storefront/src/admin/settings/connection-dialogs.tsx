import { Box, chakra, Flex } from '@chakra-ui/react'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { PAYMENT_PROVIDERS } from '@vitrina/shared/sales/payment-providers'
import {
  fieldsOfConnection,
  isPaymentProvider,
  type ConnectionView,
  type FieldName,
} from '@vitrina/shared/settings/connections'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { FormDialog } from '~/forms/form-dialog'
import { PasswordField } from '~/forms/password-field'
import { useApiForm, type ApiForm } from '~/forms/use-api-form'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import { CopyRows } from '~/ui/copy-rows'
import { FieldError } from '~/ui/field'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { TextLink } from '~/ui/text-link'
import { toast } from '~/ui/toast'
import { kindOf, usePostToConnection } from './use-connections'

export type ConnectionProps = { connection: ConnectionView }
type DialogProps = ConnectionProps & { onClose: () => void }

const PORTS: Record<string, string> = { tls: '465', starttls: '587' }

const HINTS: Partial<Record<FieldName, MessageId>> = {
  label: 'connection.field.label.hint',
  issuer: 'connection.field.issuer.hint',
  dailyLimit: 'connection.field.dailyLimit.hint',
}

function useChange({ connection, onClose }: DialogProps, action: '' | '/disconnect'): ApiForm {
  const t = useT()
  const { name, saved } = connection
  const post = usePostToConnection(name)
  // The connection as the form's person saw it, until they are told that it has changed.
  const [seen, setSeen] = useState(saved?.at ?? null)
  const [isOutdated, setOutdated] = useState(false)

  const form = useApiForm(async (api, { despiteOpenPayments, ...values }) => {
    const confirmed = { seen, despiteOpenPayments: Boolean(despiteOpenPayments) }
    setOutdated(false)
    await post(api, action, { ...values, ...confirmed }).catch((error: unknown) => {
      setOutdated(error instanceof ApiError && error.code === 'edited_meanwhile')
      throw error
    })
    const event = action ? 'disconnected' : seen ? 'changed' : 'connected'
    const title = t(`connection.event.${event}`, { service: t(`connection.${name}`) })
    toast({ tone: 'success', title })
    onClose()
  })
  if (isOutdated && seen !== (saved?.at ?? null)) setSeen(saved?.at ?? null)
  return { ...form, failure: isOutdated ? t('connection.meanwhile') : form.failure }
}

const ORDERS_SHOWN = 12

export function OpenOrders({
  connection: { name, openOrders },
  children,
}: PropsWithChildren<ConnectionProps>): ReactElement | null {
  const t = useT()
  if (openOrders.length === 0) return null
  const values = { count: openOrders.length, service: t(`connection.${name}`) }
  return (
    <Alert tone="warning" title={t('connection.open', values)}>
      <p>{t('connection.open.hint')}</p>
      <Flex wrap="wrap" columnGap="3" mt="1">
        {openOrders.slice(-ORDERS_SHOWN).map((number) => (
          <TextLink key={number} to={adminOrderPath(number)}>{`#${number}`}</TextLink>
        ))}
      </Flex>
      {children}
    </Alert>
  )
}

function Confirmation({ connection, form }: ConnectionProps & { form: ApiForm }): ReactElement {
  const t = useT()
  const { error, defaultValue: _blank, ...box } = form.field('despiteOpenPayments')
  return (
    <>
      {connection.source && (
        <OpenOrders connection={connection}>
          <Checkbox label={t('connection.open.accept')} {...box} />
        </OpenOrders>
      )}
      {error && <FieldError>{error}</FieldError>}
      <PasswordField label={t('connection.yourPassword')} {...form.field('currentPassword')} />
      <chakra.p fontSize="sm" color="fg.muted">
        {t('connection.othersTold')}
      </chakra.p>
    </>
  )
}

export function WebhookAddress({ url }: { url: string }): ReactElement {
  return <CopyRows rows={[{ name: useT()('settings.webhook'), shown: url, copied: url }]} />
}

function Step({ children }: PropsWithChildren): ReactElement {
  return <chakra.li _notFirst={{ mt: '3' }}>{children}</chakra.li>
}

function Steps({ connection: { name, webhook, returnUrl } }: ConnectionProps): ReactElement {
  const t = useT()
  return (
    <chakra.ol listStyleType="decimal" ps="5" fontSize="sm">
      <Step>{t(`connection.${name}.keys`)}</Step>
      {returnUrl && (
        <Step>
          <chakra.p mb="2">{t('connection.returnUrl.step')}</chakra.p>
          <CopyRows
            rows={[{ name: t('connection.returnUrl'), shown: returnUrl, copied: returnUrl }]}
          />
        </Step>
      )}
      {isPaymentProvider(name) && webhook && (
        <Step>
          <chakra.p mb="2">{t(`connection.${name}.webhook`)}</chakra.p>
          <WebhookAddress url={webhook.url} />
          <chakra.ul
            mt="2"
            fontFamily="mono"
            fontSize="xs"
            color="fg.muted"
            overflowWrap="anywhere"
          >
            {PAYMENT_PROVIDERS[name].events.map((event) => (
              <li key={event}>{event}</li>
            ))}
          </chakra.ul>
        </Step>
      )}
      <Step>{t('connection.paste')}</Step>
    </chakra.ol>
  )
}

function Fields({ connection, form }: ConnectionProps & { form: ApiForm }): ReactElement {
  const t = useT()
  const { name, source, values } = connection

  function suggestPort(security: string): void {
    const isUsual = Object.values(PORTS).includes(form.values.getValues('port'))
    if (isUsual) form.values.setValue('port', PORTS[security])
  }

  return (
    <>
      {fieldsOfConnection(name).map(([key, { options, isSecret, initial }]) => {
        const label = t(`connection.field.${key}`)
        const control = form.field(key, values[key] ?? initial)
        const hint = isSecret && source ? 'connection.kept' : HINTS[key]
        if (options)
          return (
            <Box
              key={key}
              onChange={() => key === 'security' && suggestPort(form.values.getValues(key))}
            >
              <SelectField label={label} {...control}>
                {options.map((option) => (
                  <option key={option} value={option}>
                    {t(`connection.option.${option}`)}
                  </option>
                ))}
              </SelectField>
            </Box>
          )
        return (
          <TextField
            key={key}
            label={label}
            hint={!control.error && hint && t(hint)}
            // No password field, or a browser would fill in the admin's own and offer to replace it.
            css={isSecret && { '&:not(:focus)': { WebkitTextSecurity: 'disc' } }}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            {...control}
          />
        )
      })}
    </>
  )
}

export function ConnectDialog(props: DialogProps): ReactElement {
  const t = useT()
  const { connection, onClose } = props
  const form = useChange(props, '')
  const [hasWork, setHasWork] = useState(false)
  const action = t(connection.source ? 'connection.change' : 'connection.connect')
  return (
    <FormDialog
      title={t('connection.title', { action, service: t(`connection.${connection.name}`) })}
      action={t('connection.save')}
      {...{ hasWork, onClose, isBusy: form.isBusy, failure: form.failure, onSubmit: form.onSubmit }}
    >
      <Steps connection={connection} />
      <Box display="contents" onInput={() => setHasWork(true)}>
        <Fields {...{ connection, form }} />
      </Box>
      <Confirmation {...{ connection, form }} />
    </FormDialog>
  )
}

export function DisconnectDialog(props: DialogProps): ReactElement {
  const t = useT()
  const { connection, onClose } = props
  const form = useChange(props, '/disconnect')
  const action = t('connection.disconnect')
  return (
    <FormDialog
      title={t('connection.title', { action, service: t(`connection.${connection.name}`) })}
      isDanger
      {...{ action, onClose, isBusy: form.isBusy, failure: form.failure, onSubmit: form.onSubmit }}
    >
      <p>{t(`connection.disconnect.${kindOf(connection.name)}`)}</p>
      <Confirmation {...{ connection, form }} />
    </FormDialog>
  )
}
