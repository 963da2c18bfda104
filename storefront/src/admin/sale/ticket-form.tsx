import { chakra } from '@chakra-ui/react'
import type { KeyboardEvent, ReactElement, SyntheticEvent } from 'react'
import { DiscountField } from '~/features/checkout/discount-field'
import { InvoiceFields } from '~/features/checkout/invoice-fields'
import { TotalsList } from '~/features/orders/totals-list'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { TextareaField } from '~/ui/text-field'
import { Muted, Panel } from '../ui/panel'
import { ListFailure } from '../ui/list-failure'
import { BuyerFields } from './buyer-fields'
import { SaleRefusal } from './sale-refusal'
import { TermsFields } from './terms-fields'
import { TicketLines } from './ticket-lines'
import type { SaleForm } from './use-sale-form'

/** A phone's "go" key, pressed to end a search, would record the sale. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

export function TicketForm({ form }: { form: SaleForm }): ReactElement {
  const t = useT()
  const money = useMoney()
  const { ticket, quote, withInvoice, field } = form
  const { priced } = quote

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    void form.submit(event.currentTarget)
  }

  return (
    <chakra.form
      noValidate
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="4"
      onSubmit={submit}
      onKeyDown={ignoreEnter}
    >
      <Panel title={t('sale.ticket')}>
        {ticket.lines.length > 0 ? (
          <TicketLines ticket={ticket} quote={priced?.quote} />
        ) : (
          <Muted>{t('sale.emptyTicket')}</Muted>
        )}
        {priced && <DiscountField discount={form.discount} priced={priced} />}
        {priced && <TotalsList totals={priced.quote} delivery={priced.request.delivery} />}
      </Panel>
      <Panel title={t('sale.terms')}>
        <TermsFields form={form} />
      </Panel>
      <Panel title={t('sale.customer')}>
        <BuyerFields form={form} />
        <Checkbox
          label={t('sale.invoice')}
          checked={withInvoice}
          onChange={({ target }) => form.choose({ withInvoice: target.checked })}
        />
        {withInvoice && <InvoiceFields field={field} />}
        <TextareaField
          label={t('sale.note')}
          hint={t('sale.noteHint')}
          rows={2}
          optional
          {...field('note')}
        />
      </Panel>
      {quote.error && (
        <ListFailure
          title={t('sale.quoteFailed')}
          error={quote.error}
          action={t('common.retry')}
          onRetry={quote.refresh}
        />
      )}
      {ticket.lines.length > 0 && (
        <chakra.div
          position="sticky"
          bottom={{ base: '14', lg: '0' }}
          display="grid"
          gap="3"
          py="3"
          mt="-3"
          bg="bg"
        >
          {form.error !== undefined && <SaleRefusal error={form.error} />}
          <Button
            type="submit"
            variant="accent"
            size="lg"
            disabled={Boolean(quote.error) && !quote.isCurrent}
            loading={form.isBusy || !(quote.isCurrent || quote.error)}
          >
            {[t('sale.submit'), priced && money(priced.quote.total)].filter(Boolean).join(' · ')}
          </Button>
        </chakra.div>
      )}
    </chakra.form>
  )
}
