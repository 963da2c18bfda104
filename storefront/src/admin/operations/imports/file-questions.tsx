import { Grid } from '@chakra-ui/react'
import { LIST_CHOICES } from '@vitrina/shared/operations/import-choices'
import type { ImportField } from '@vitrina/shared/operations/import-fields'
import { DECIMAL_MARKS } from '@vitrina/shared/operations/numbers'
import type { PropsWithChildren, ReactElement } from 'react'
import { Panel } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { RadioCard } from '~/ui/choice'
import type { Editing } from './editing'

export const MARK_NAMES = { '.': 'point', ',': 'comma' } as const

type QuestionProps = PropsWithChildren<{ title: string; why: string; label?: string }>

function Question({ title, why, label = title, children }: QuestionProps): ReactElement {
  return (
    <Panel title={title}>
      <p>{why}</p>
      <Grid role="radiogroup" aria-label={label} templateColumns={{ md: '1fr 1fr' }} gap="3">
        {children}
      </Grid>
    </Panel>
  )
}

function PriceQuestion({
  preview: { columns, priceColumns },
  choices,
  choose,
}: Editing): ReactElement {
  const t = useT()
  const candidates = columns.filter(({ header }) => priceColumns.includes(header))
  const chosen = Object.entries(choices.mapping ?? {}).find(([, field]) => field === 'price')?.[0]
  const inUse = chosen ?? columns.find(({ field }) => field === 'price')?.header

  function take(header: string): void {
    const mapping: Record<string, ImportField | null> = { ...choices.mapping }
    // The owner has seen the others, so they need no warning.
    for (const column of candidates) if (!column.field) mapping[column.header] = null
    if (inUse) mapping[inUse] = null
    choose({ mapping: { ...mapping, [header]: 'price' } })
  }

  return (
    <Question title={t('importChecks.price')} why={t('importChecks.priceHint')}>
      {columns
        .filter((column) => candidates.includes(column) || column.header === inUse)
        .map(({ header, sample }) => (
          <RadioCard
            key={header}
            name="price"
            label={header}
            hint={sample}
            checked={header === inUse}
            onChange={() => take(header)}
          />
        ))}
    </Question>
  )
}

export function isUndecided({ preview, choices }: Editing): boolean {
  return (
    (preview.decimalIsAmbiguous && !choices.decimal) ||
    (Boolean(preview.listExample) && !choices.lists)
  )
}

/** What only the owner knows of the file. The price alone has an answer to begin with. */
export function FileQuestions(editing: Editing): ReactElement {
  const t = useT()
  const { preview, choices, choose } = editing
  return (
    <>
      {preview.priceColumns.length > 1 && <PriceQuestion {...editing} />}
      {preview.decimalIsAmbiguous && (
        <Question
          title={t('importScreen.decimal.question')}
          why={t('importScreen.decimal.why')}
          label={t('importScreen.decimal')}
        >
          {DECIMAL_MARKS.map((decimal) => (
            <RadioCard
              key={decimal}
              name="decimal"
              label={t(`importScreen.decimal.${MARK_NAMES[decimal]}`)}
              hint={t(`importScreen.decimal.${MARK_NAMES[decimal]}Hint`)}
              checked={choices.decimal === decimal}
              onChange={() => choose({ decimal })}
            />
          ))}
        </Question>
      )}
      {preview.listExample && (
        <Question
          title={t('importChecks.lists', { value: preview.listExample })}
          why={t('importChecks.lists.why')}
        >
          {LIST_CHOICES.map((lists) => (
            <RadioCard
              key={lists}
              name="lists"
              label={t(`importChecks.lists.${lists}`)}
              hint={t(`importChecks.lists.${lists}Hint`)}
              checked={choices.lists === lists}
              onChange={() => choose({ lists })}
            />
          ))}
        </Question>
      )}
    </>
  )
}
