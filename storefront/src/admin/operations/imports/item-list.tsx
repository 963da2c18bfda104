import { chakra, Flex } from '@chakra-ui/react'
import type { ImportPreview, PreviewItem } from '@vitrina/shared/operations/import-views'
import type { ReactElement } from 'react'
import { useChoices } from '~/admin/catalog/product-form/choices'
import { Muted } from '~/admin/ui/panel'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Fold } from './fold'
import { ShortList } from './short-list'

const TONES = { create: 'success', update: 'info', skip: 'neutral' } as const

function Item({ row, name, action, category, variants }: PreviewItem): ReactElement {
  const t = useT()
  const money = useMoney()
  const categories = useChoices().data?.categories
  const prices = variants.map(({ price }) => price)
  const stocks = variants.flatMap(({ stock }) => stock ?? [])
  const facts = [
    [...new Set([Math.min(...prices), Math.max(...prices)])].map(money).join(' – '),
    variants.length > 1 && t('importScreen.variants', { count: variants.length }),
    stocks.length > 0 && t('importScreen.units', { count: stocks.reduce((a, b) => a + b) }),
    categories?.find(({ slug }) => slug === category)?.name,
    t('importScreen.row', { row }),
  ]
  return (
    <Flex align="start" justify="space-between" gap="3">
      <div>
        <chakra.p fontWeight="medium">{name}</chakra.p>
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </div>
      <Badge tone={TONES[action]}>{t(`importScreen.action.${action}`)}</Badge>
    </Flex>
  )
}

export function ItemList({ preview: { items, totals } }: { preview: ImportPreview }): ReactElement {
  const t = useT()
  return (
    <Fold title={t('importScreen.items')} note={t('importScreen.itemsHint')}>
      <ShortList items={items} total={totals.products}>
        {(item) => <Item {...item} />}
      </ShortList>
    </Fold>
  )
}
