import { Grid } from '@chakra-ui/react'
import { textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { inNameOrder, useCategories } from '~/admin/catalog/categories/use-categories'
import { ChosenProducts } from '~/admin/catalog/collections/chosen-products'
import { useCollections } from '~/admin/catalog/collections/use-collections'
import { Fold } from '~/admin/ui/fold'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { toggled } from '~/shop/catalog/browsing/catalog-query'
import { Checkbox } from '~/ui/choice'
import { FieldError } from '~/ui/field'
import { Heading, type DraftProps } from './discount-fields'

type Shelf = { id: string; name: Localized }

function Shelves({
  list,
  shelves,
  draft,
  change,
}: DraftProps & { list: 'categories' | 'collections'; shelves: Shelf[] }): ReactElement | null {
  const t = useT()
  const locale = useLocale()
  const chosen = shelves.filter(({ id }) => draft[list].includes(id))
  if (shelves.length === 0) return null
  return (
    <Fold
      title={t(`discounts.${list}`)}
      note={chosen.map(({ name }) => textIn(locale, name)).join(', ')}
    >
      <div>
        {shelves.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={textIn(locale, name)}
            checked={draft[list].includes(id)}
            onChange={() => change({ [list]: toggled(draft[list], id) })}
          />
        ))}
      </div>
    </Fold>
  )
}

type ScopeProps = DraftProps & { exceptVariants?: number; onPick: () => void }

function Chosen({ exceptVariants, onPick, ...props }: ScopeProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [categories, collections] = [useCategories(), useCollections()]
  const { draft, change, problems } = props
  const failed = [categories, collections].find(({ error }) => error)
  return (
    <Grid templateColumns="minmax(0, 1fr)" gap="3">
      {problems.products && (
        <FieldError tabIndex={-1} data-problem>
          {problems.products}
        </FieldError>
      )}
      {failed?.error && (
        <ListFailure
          title={t('categories.loadFailed')}
          error={failed.error}
          onRetry={failed.mutate}
        />
      )}
      <Shelves
        list="categories"
        shelves={inNameOrder(categories.data?.items ?? [], locale)}
        {...props}
      />
      <Shelves list="collections" shelves={collections.data?.items ?? []} {...props} />
      <ChosenProducts
        products={draft.products}
        isOrdered={false}
        onChange={(products) => change({ products })}
        onPick={onPick}
      />
      {exceptVariants ? (
        <Muted fontSize="sm">{t('discounts.exceptVariants', { count: exceptVariants })}</Muted>
      ) : null}
    </Grid>
  )
}

export function ScopeFields(props: ScopeProps): ReactElement {
  const t = useT()
  const { draft, change } = props
  return (
    <>
      <Heading>{t('discounts.products')}</Heading>
      <RadioGrid
        legend={t('discounts.scope')}
        choices={[
          { value: true, label: t('discounts.scope.all') },
          { value: false, label: t('discounts.scope.chosen') },
        ]}
        value={draft.isForAll}
        onChange={(isForAll) => change({ isForAll })}
      />
      {!draft.isForAll && <Chosen {...props} />}
    </>
  )
}
