import { chakra, Grid } from '@chakra-ui/react'
import type { CounterProduct, CounterVariant } from '@vitrina/shared/sales/counter-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { Ticket } from './use-ticket'

type VariantDialogProps = { product: CounterProduct; ticket: Ticket; onClose: () => void }

export function VariantDialog({ product, ticket, onClose }: VariantDialogProps): ReactElement {
  const t = useT()
  const money = useMoney()

  function describe(variant: CounterVariant): string {
    if (variant.price === 0) return t('counter.unpriced')
    const left =
      variant.stock !== null &&
      t('counter.left', { count: Math.max(0, variant.stock - ticket.countOf([variant])) })
    return [money(variant.price), left].filter(Boolean).join(' · ')
  }

  function pick(variant: CounterVariant): void {
    ticket.add(product, variant)
    onClose()
  }

  return (
    <Dialog title={product.name} onClose={onClose}>
      <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="2">
        {product.variants.map((variant) => (
          <Button
            key={variant.id}
            variant="outline"
            flexDirection="column"
            alignItems="start"
            gap="0.5"
            h="auto"
            p="3"
            textAlign="start"
            whiteSpace="normal"
            disabled={ticket.countOf([variant]) >= variant.available}
            onClick={() => pick(variant)}
          >
            {variant.name || product.name}{' '}
            <chakra.span color="fg.muted" fontSize="xs" fontWeight="normal">
              {describe(variant)}
            </chakra.span>
          </Button>
        ))}
      </Grid>
    </Dialog>
  )
}
