import { chakra, Grid } from '@chakra-ui/react'
import { countUnits } from '@vitrina/shared/sales/count-units'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import { useRef, useState, type ReactElement } from 'react'
import { LeaveGuard } from '~/admin/ui/leave-guard'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { ChevronDownIcon } from '~/ui/icons'
import { CustomItemButton } from './custom-item'
import { DiscountOf, type Discounting } from './manual-discount'
import { ProductPicker } from './product-picker'
import { TicketForm } from './ticket-form'
import { useCounterForm, type RecordedCounterSale } from './use-counter-form'

type CounterDeskProps = {
  onRecorded: (sale: RecordedCounterSale) => void
  onShared: (link: PaymentLink) => void
}

export function CounterDesk({ onRecorded, onShared }: CounterDeskProps): ReactElement {
  const t = useT()
  const form = useCounterForm(onRecorded)
  const ticket = useRef<HTMLDivElement>(null)
  const [discounting, setDiscounting] = useState<Discounting | null>(null)
  const count = countUnits(form.ticket.lines)

  function goToTicket(): void {
    ticket.current?.scrollIntoView()
    ticket.current?.focus({ preventScroll: true })
  }

  return (
    <Grid
      templateColumns={{
        base: 'minmax(0, 1fr)',
        md: 'minmax(0, 1fr) 23rem',
        lg: 'minmax(0, 1fr) 24rem',
        xl: 'minmax(0, 1fr) 28rem',
      }}
      alignItems="start"
      gap={{ base: '4', lg: '8' }}
    >
      <div>
        <ProductPicker ticket={form.ticket} isBusy={form.isBusy}>
          <CustomItemButton ticket={form.ticket} />
        </ProductPicker>
        <chakra.p role="status" srOnly>
          {t('counter.count', { count })}
        </chakra.p>
        {count > 0 && (
          <chakra.div hideFrom="md" position="sticky" bottom="14" py="3" bg="bg">
            <Button size="lg" w="full" onClick={goToTicket}>
              {t('counter.continue', { count })}
              <ChevronDownIcon />
            </Button>
          </chakra.div>
        )}
      </div>
      <chakra.div ref={ticket} tabIndex={-1} outline="none" scrollMarginTop="4">
        <TicketForm {...{ form, onShared }} onDiscount={setDiscounting} />
      </chakra.div>
      {discounting && (
        <DiscountOf what={discounting} form={form} onClose={() => setDiscounting(null)} />
      )}
      <LeaveGuard hasWork={count > 0} />
    </Grid>
  )
}
