import { Box, chakra } from '@chakra-ui/react'
import type { CatalogFilters, OptionValueView } from '@vitrina/shared/catalog/catalog-views'
import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { OptionTile } from '../product/option-tile'
import { toggled } from './catalog-query'
import { PriceSlider } from './price-slider'
import { useCatalogQuery } from './use-catalog-query'

function FilterGroup({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <Box mt="5" pt="5" borderTopWidth="1px">
      <chakra.fieldset minW="0">
        <chakra.legend textStyle="eyebrow" mb="3">
          {title}
        </chakra.legend>
        <Box display="flex" flexWrap="wrap" gap="1.5">
          {children}
        </Box>
      </chakra.fieldset>
    </Box>
  )
}

type OptionFilterProps = { option: 'size' | 'color'; choices: OptionValueView[] }

function OptionFilter({ option, choices }: OptionFilterProps): ReactElement | null {
  const t = useT()
  const { query, change } = useCatalogQuery()
  if (choices.length === 0) return null
  return (
    <FilterGroup title={t(`catalog.${option}`)}>
      {choices.map((choice) => (
        <OptionTile
          key={choice.key}
          type="checkbox"
          choice={choice}
          checked={query[option].includes(choice.key)}
          onChange={() => change({ [option]: toggled(query[option], choice.key) })}
        />
      ))}
    </FilterGroup>
  )
}

export function FilterPanel({ filters }: { filters: CatalogFilters }): ReactElement {
  const t = useT()
  const { query, change } = useCatalogQuery()
  return (
    <Box fontSize="sm">
      {(filters.hasSales || query.onSale) && (
        <Checkbox
          label={t('catalog.onSale')}
          checked={query.onSale}
          onChange={() => change({ onSale: !query.onSale })}
        />
      )}
      <Checkbox
        label={t('catalog.featuredOnly')}
        checked={query.featured}
        onChange={() => change({ featured: !query.featured })}
      />
      <Checkbox
        label={t('catalog.inStockOnly')}
        checked={query.inStock}
        onChange={() => change({ inStock: !query.inStock })}
      />
      <FilterGroup title={t('catalog.price')}>
        <PriceSlider ceiling={filters.priceCeiling} />
      </FilterGroup>
      <OptionFilter option="size" choices={filters.sizes} />
      <OptionFilter option="color" choices={filters.colors} />
    </Box>
  )
}
