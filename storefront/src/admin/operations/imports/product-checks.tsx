import { chakra, Grid } from '@chakra-ui/react'
import { ALL_VARIANTS } from '@vitrina/shared/operations/import-switches'
import type { DescribedProblem, ProblemCode } from '@vitrina/shared/operations/problems'
import type { ReactElement, ReactNode } from 'react'
import { useIntl } from 'react-intl'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import type { Editing } from './editing'
import { ProblemList } from './problem-list'
import { ShortList } from './short-list'
import { Switch } from './switch'
import { useProductWords } from './use-product-words'

const CATEGORIES_NAMED = 8

function Notices({ preview: { totals, newCategories } }: Editing): ReactElement {
  const t = useT()
  const intl = useIntl()
  const others = newCategories.length - CATEGORIES_NAMED
  const names = intl.formatList([
    ...newCategories.slice(0, CATEGORIES_NAMED).map(({ name }) => name),
    ...(others > 0 ? [t('importChecks.more', { count: others })] : []),
  ])
  return (
    <>
      {totals.unlimited > 0 && (
        <Alert tone="warning">{t('importChecks.unlimited', { count: totals.unlimited })}</Alert>
      )}
      {totals.timedSales > 0 && (
        <Alert>{t('importChecks.timedSales', { count: totals.timedSales })}</Alert>
      )}
      {totals.hidden > 0 && <Alert>{t('importChecks.hidden', { count: totals.hidden })}</Alert>}
      {totals.uncategorized > 0 && (
        <Alert>{t('importChecks.uncategorized', { count: totals.uncategorized })}</Alert>
      )}
      {newCategories.length > 0 && (
        <Alert>
          {t('importChecks.newCategories', { count: newCategories.length, names })}{' '}
          {t('importChecks.newCategoriesHint')}
        </Alert>
      )}
      {totals.editedInShop > 0 && (
        <Alert>{t('importChecks.editedInShop', { count: totals.editedInShop })}</Alert>
      )}
    </>
  )
}

/** Warnings that a row is, or is not, taken for something that the shop has. */
const OF_MATCHING: ProblemCode[] = [
  'renamedByCode',
  'joinedDespiteCodes',
  'namesake',
  'formerName',
  'codeInUse',
  'respelled',
  'variantsReplaced',
]

function Matches({ problems }: { problems: DescribedProblem[] }): ReactElement {
  const t = useT()
  return (
    <Alert tone="warning" title={t('importChecks.matches')}>
      <ProblemList problems={problems} />
    </Alert>
  )
}

function Conflicts(editing: Editing): ReactElement {
  const t = useT()
  const { conflicts, totals } = editing.preview
  const { wordChange } = useProductWords(editing.preview)
  const nothing = t('importScreen.nothing')
  return (
    <Grid gap="2">
      <chakra.h3 fontWeight="semibold">
        {t('importChecks.conflicts', { count: totals.conflicts })}
      </chakra.h3>
      <ShortList items={conflicts} total={totals.conflicts} first={5}>
        {(conflict) => {
          const { label, from, to } = wordChange(conflict)
          return (
            <>
              <chakra.p fontWeight="medium">{`${conflict.product} · ${label}`}</chakra.p>
              <Muted>
                {t('importChecks.conflict', { shop: from ?? nothing, file: to ?? nothing })}
              </Muted>
            </>
          )
        }}
      </ShortList>
      <Switch
        {...editing}
        name="overwrite"
        label={t('importChecks.overwrite')}
        hint={t('importChecks.overwriteHint')}
      />
    </Grid>
  )
}

function LeftBehind({ preview: { leftBehind, totals }, choices, choose }: Editing): ReactElement {
  const t = useT()
  const { remove = [] } = choices
  const removesAll = remove.includes(ALL_VARIANTS)

  function toggle(id: string, isTicked: boolean): void {
    const others = remove.filter((each) => each !== id)
    choose({ remove: isTicked ? [...others, id] : others })
  }

  return (
    <Grid gap="2">
      <div>
        <chakra.h3 fontWeight="semibold">
          {t('importChecks.leftBehind', { count: totals.leftBehind })}
        </chakra.h3>
        <Muted>{t('importChecks.leftBehindHint', { count: totals.leftBehind })}</Muted>
      </div>
      {totals.leftBehind > 1 && (
        <Checkbox
          label={t('importChecks.removeAll')}
          checked={removesAll}
          onChange={({ target }) => choose({ remove: target.checked ? [ALL_VARIANTS] : [] })}
        />
      )}
      <ShortList items={leftBehind} total={totals.leftBehind} first={5}>
        {({ id, product, label, sku, stock }) => (
          <Checkbox
            label={t('importChecks.remove', { product, variant: label })}
            hint={[
              sku,
              stock === null
                ? t('importChecks.isUnlimited')
                : t('importScreen.units', { count: stock }),
            ]
              .filter(Boolean)
              .join(' · ')}
            checked={removesAll || remove.includes(id)}
            disabled={removesAll && totals.leftBehind > 1}
            onChange={({ target }) =>
              removesAll ? choose({ remove: [] }) : toggle(id, target.checked)
            }
          />
        )}
      </ShortList>
    </Grid>
  )
}

function Deleted(editing: Editing): ReactElement {
  const t = useT()
  const { deletedProducts: products, deletedVariants: variants } = editing.preview.totals
  const hint = t('importChecks.restoreDeletedHint', {
    products,
    variants,
    both: String(products * variants > 0),
  })
  return (
    <Switch
      {...editing}
      name="restoreDeleted"
      label={t('importChecks.restoreDeleted')}
      hint={hint}
    />
  )
}

function OtherCategory(editing: Editing): ReactElement {
  const t = useT()
  const count = editing.preview.totals.otherCategory
  return (
    <Switch
      {...editing}
      name="moveCategories"
      label={t('importChecks.moveCategories', { count })}
      hint={t('importChecks.moveCategoriesHint', { count })}
    />
  )
}

/** Only those with something to say, so that a clean file shows no panel. */
export function productChecks(editing: Editing): ReactNode[] {
  const { totals, newCategories, problems } = editing.preview
  const matches = problems.filter(({ code }) => OF_MATCHING.includes(code))
  const figures =
    totals.unlimited +
    totals.hidden +
    totals.timedSales +
    totals.uncategorized +
    newCategories.length +
    totals.editedInShop
  return [
    matches.length > 0 && <Matches key="matches" problems={matches} />,
    figures > 0 && <Notices key="figures" {...editing} />,
    totals.conflicts > 0 && <Conflicts key="conflicts" {...editing} />,
    totals.leftBehind > 0 && <LeftBehind key="leftBehind" {...editing} />,
    totals.deletedProducts + totals.deletedVariants > 0 && <Deleted key="deleted" {...editing} />,
    totals.otherCategory > 0 && <OtherCategory key="category" {...editing} />,
  ]
}
