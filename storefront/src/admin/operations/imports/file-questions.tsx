import { Grid } from '@chakra-ui/react'
import { LIST_CHOICES } from '@vitrina/shared/operations/import-choices'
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

export function isUndecided({ preview, choices }: Editing): boolean {
  return (
    (preview.decimalIsAmbiguous && !choices.decimal) ||
    (Boolean(preview.listExample) && !choices.lists)
  )
}

/** What the file can't be read without. */
export function FileQuestions({ preview, choices, choose }: Editing): ReactElement {
  const t = useT()
  return (
    <>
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
