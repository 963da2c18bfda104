import { chakra, Grid, Stack } from '@chakra-ui/react'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { Ticket } from '@vitrina/shared/sales/counter-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { LanguageField } from '~/admin/ui/language-field'
import { ListFailure } from '~/admin/ui/list-failure'
import { OnPaper, Paper } from '~/admin/ui/on-paper'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { useRemembered } from '~/admin/ui/use-remembered'
import { Waiting } from '~/admin/ui/waiting'
import { useApiForm } from '~/forms/use-api-form'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, WhatsAppButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { orderApiPath } from '../orders/use-order'
import { TicketSlip } from './ticket-slip'

const ROLLS = ['58', '80'] as const

function EmailForm({
  number,
  ticket: { language, email },
}: {
  number: number
  ticket: Ticket
}): ReactElement {
  const t = useT()
  const [sentTo, setSentTo] = useState<string>()
  const { field, onSubmit, isBusy, failure } = useApiForm(async (api, typed) => {
    setSentTo(undefined)
    await api(`${orderApiPath(number)}/ticket`, { body: { ...typed, language } })
    setSentTo(typed.email)
  })
  return (
    <chakra.form
      noValidate
      display="grid"
      gridTemplateColumns="minmax(0, 1fr) auto"
      alignItems="start"
      gap="2"
      onSubmit={onSubmit}
    >
      <TextField
        label={t('ticketDialog.email')}
        type="email"
        autoComplete="off"
        {...field('email', email)}
      />
      <Button type="submit" variant="outline" mt="7" loading={isBusy}>
        {t('ticketDialog.send')}
      </Button>
      {(failure || sentTo) && (
        <Alert tone={failure ? 'danger' : 'success'} gridColumn="span 2" overflowWrap="anywhere">
          {failure ?? t('ticketDialog.sent', { email: String(sentTo) })}
        </Alert>
      )}
    </chakra.form>
  )
}

/** To print a sale's ticket, or send it. */
export function TicketDialog({
  number,
  onClose,
}: {
  number: number
  onClose: () => void
}): ReactElement {
  const t = useT()
  const sendsEmail = useSendsEmail()
  const [language, setLanguage] = useState<Locale>()
  const [roll, setRoll] = useRemembered('ticket-roll', ROLLS)
  const { data, error, isValidating, mutate } = useSWR<Ticket, ApiError>(
    withQuery(`${orderApiPath(number)}/ticket`, { language }),
    { revalidateOnFocus: false, dedupingInterval: 0, keepPreviousData: true },
  )
  // One that was kept may be from before a return.
  const ticket = isValidating || error ? undefined : data
  const footer = ticket && (
    <>
      <WhatsAppButton href={whatsAppLink(ticket.phone ?? '', ticket.message)}>
        {t('share.whatsApp')}
      </WhatsAppButton>
      <Button onClick={() => print()}>{t('slip.print')}</Button>
    </>
  )

  return (
    <Dialog title={t('ticketDialog.title')} footer={footer} textAlign="start" onClose={onClose}>
      <Stack gap="4" fontSize="sm">
        <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="4">
          <LanguageField value={language ?? data?.language} onChange={setLanguage} />
          <RadioGrid
            legend={t('labels.paper')}
            choices={ROLLS.map((value) => ({ value, label: t('ticketDialog.roll', { value }) }))}
            value={roll}
            onChange={setRoll}
          />
        </Grid>
        {sendsEmail && data && (
          <EmailForm number={number} ticket={{ ...data, language: language ?? data.language }} />
        )}
        {!sendsEmail && <Muted>{t('ticketDialog.noEmail')}</Muted>}
        {error && (
          <ListFailure title={t('ticketDialog.loadFailed')} error={error} onRetry={mutate} />
        )}
        {!ticket && !error && <Waiting />}
        {ticket && (
          <Paper lang={ticket.language} w="fit-content" mx="auto" px="4mm" borderWidth="1px">
            <TicketSlip {...{ ticket, roll }} />
            <OnPaper>
              <TicketSlip {...{ ticket, roll }} />
            </OnPaper>
          </Paper>
        )}
      </Stack>
    </Dialog>
  )
}
