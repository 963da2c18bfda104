import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { useId, type ReactNode } from 'react'
import type { TranslationUnit } from '../../modules/localization/texts/unit'
import { textsOf } from '../../modules/localization/texts/unit-texts'
import { useSay } from '../lib/use-say'

const TAG_OR_PLACEHOLDER = /(<\/?[a-z]\w*\/?>|\{\w+\})/i

interface Props {
  unit: TranslationUnit
  target: Locale
  texts: string[]
  isSaving: boolean
  /** The id of what says why the text was refused. */
  problemId: string | undefined
  onType: (texts: string[]) => void
}

function marked(text: string): ReactNode {
  return text
    .split(TAG_OR_PLACEHOLDER)
    .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))
}

export function SideBySide({ unit, target, texts, isSaving, problemId, onType }: Props): ReactNode {
  const [say, id] = [useSay(), useId()]
  const sources = textsOf(unit.source)
  const boxes = Array.from(
    { length: Math.max(sources.length, texts.length) },
    (_, index) => texts[index] ?? '',
  )
  const language = say(`desk.language.${target}`)

  return boxes.map((text, index) => (
    <div key={index} className="desk-pair">
      <p id={`${id}-${index}`} lang={otherLocale(target)}>
        {unit.format === 'plain' ? sources[index] : marked(sources[index] ?? '')}
      </p>
      <textarea
        lang={target}
        rows={1}
        value={text}
        placeholder={language}
        readOnly={isSaving}
        aria-label={
          boxes.length > 1 ? say('desk.segment', { language, number: index + 1 }) : language
        }
        aria-invalid={Boolean(problemId)}
        aria-describedby={[problemId, `${id}-${index}`].filter(Boolean).join(' ')}
        onChange={({ target: { value } }) => {
          const written = unit.isMultiline ? value : value.replace(/\n+/g, ' ')
          onType(boxes.map((each, place) => (place === index ? written : each)))
        }}
      />
    </div>
  ))
}
