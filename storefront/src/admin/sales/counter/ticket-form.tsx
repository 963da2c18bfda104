import { chakra } from '@chakra-ui/react'
import type { CounterQuote } from '@vitrina/shared/sales/counter-views'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import type { KeyboardEvent, ReactElement, SyntheticEvent } from 'react'
import { MissCount } from '~/admin/catalog/scanning/scans'
import { KEEPS_SCANS } from '~/admin/catalog/scanning/use-scanner'
import { LanguageField } from '~/admin/ui/language-field'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted, Panel } from '~/admin/ui/panel'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { PromotionNotes } from '~/shop/sales/cart/promotion-notes'
import { DiscountField } from '~/shop/sales/checkout/discount-field'
import { InvoiceFields } from '~/forms/invoice-fields'
import { TotalsList } from '~/shop/sales/orders/totals-list'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { TextareaField } from '~/ui/text-field'
import { BuyerFields } from './buyer-fields'
import { CounterRefusal } from './counter-refusal'
import { LineDiscountButton, SaleDiscountButton, type Discounting } from './manual-discount'
import { ShareLink } from './share-link'
import { TermsFields } from './terms-fields'
import { TicketLines } from './ticket-lines'
import type { CounterForm } from './use-counter-form'

/** A phone's "go" key, pressed to end a search, would record the sale. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

/** A discount that is partly the seller's doesn't go by a code's or a promotion's name. */
function totalsToShow(quote: CounterQuote): CounterQuote {
  return quote.manualDiscount > 0 ? { ...quote, discountCode: null, promotions: [] } : quote
}

type TicketFormProps = {
  form: CounterForm
  onShared: (link: PaymentLink) => void
  onDiscount: (what: Discounting) => void
}

export function TicketForm({ form, onShared, onDiscount }: TicketFormProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const { ticket, quote, withInvoice, field } = form
  const { priced } = quote
  const isPastLimit = priced?.quote.isPastLimit
  const toTake = form.terms.isLayaway ? form.money.collected : form.money.collected + form.money.due

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    form.submit(event.currentTarget)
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
      <Panel title={t('counter.ticket')}>
        {ticket.lines.length > 0 ? (
          <TicketLines
            ticket={ticket}
            quote={priced?.quote}
            extra={(line) => <LineDiscountButton line={line} onClick={() => onDiscount(line)} />}
          />
        ) : (
          <Muted>{t('counter.emptyTicket')}</Muted>
        )}
        {priced && (
          <SaleDiscountButton value={form.saleDiscount} onClick={() => onDiscount('sale')} />
        )}
        {priced && (
          <div {...KEEPS_SCANS}>
            <DiscountField discount={form.discount} priced={priced} />
          </div>
        )}
        {priced && <PromotionNotes quote={priced.quote} />}
        {priced && <TotalsList totals={totalsToShow(priced.quote)} credit={form.gift.amount} />}
        {priced && <ShareLink {...{ form, onShared }} />}
      </Panel>
      <Panel title={t('counter.terms')}>
        <TermsFields form={form} />
      </Panel>
      <Panel title={t('counter.customer')}>
        <BuyerFields form={form} />
        {form.buyer && (
          <LanguageField value={form.language} onChange={(language) => form.choose({ language })} />
        )}
        <Checkbox
          label={t('counter.invoice')}
          checked={withInvoice}
          onChange={({ target }) => form.choose({ withInvoice: target.checked })}
        />
        {withInvoice && <InvoiceFields field={field} />}
        <TextareaField
          label={t('counter.note')}
          hint={t('counter.noteHint')}
          rows={2}
          optional
          {...field('note')}
        />
      </Panel>
      {quote.error && (
        <ListFailure title={t('counter.quoteFailed')} error={quote.error} onRetry={quote.refresh} />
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
          <MissCount scans={ticket.scans} />
          {form.error !== undefined && <CounterRefusal error={form.error} />}
          {priced?.deliveryProblem && <Alert tone="warning">{priced.deliveryProblem}</Alert>}
          {isPastLimit && (
            <Alert tone="warning">
              {t('counter.discount.past', { limit: priced.quote.discountLimit })}
            </Alert>
          )}
          <Button
            type="submit"
            variant="accent"
            size="lg"
            disabled={
              quote.isCurrent
                ? Boolean(priced?.deliveryProblem || isPastLimit)
                : Boolean(quote.error)
            }
            loading={form.isBusy || ticket.scans.isPending || !(quote.isCurrent || quote.error)}
          >
            {[t('counter.submit'), priced && money(toTake)].filter(Boolean).join(' · ')}
          </Button>
        </chakra.div>
      )}
    </chakra.form>
  )
}
