import { Button, Link } from '@payloadcms/ui'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { DeskRow } from '../../modules/localization/texts/desk-schemas'
import { pointsElsewhere } from '../../modules/localization/texts/references'
import type { TranslationUnit, UnitValue } from '../../modules/localization/texts/unit'
import { textsOf } from '../../modules/localization/texts/unit-texts'
import { wordsOf } from '../../modules/localization/texts/unit-value'
import { useSay } from '../lib/use-say'
import { SideBySide } from './side-by-side'
import { useRow } from './use-row'

interface RowNotesProps {
  unit: TranslationUnit
  suggestion: UnitValue | null
  rival: UnitValue | null
}

/** What a translator should know before saving this text. */
function RowNotes({ unit, suggestion, rival }: RowNotesProps): ReactNode {
  const say = useSay()
  const sources = textsOf(unit.source)
  const tag = unit.format === 'plain' ? undefined : sources.join().match(/<\w+\/?>/)?.[0]
  const isReshaped = unit.target && textsOf(unit.target, unit.source).length !== sources.length
  const notes = [
    unit.status === 'outdated' && say('desk.outdatedHint'),
    unit.status === 'outdated' &&
      unit.target &&
      pointsElsewhere(unit.source, unit.target) &&
      say('desk.references'),
    isReshaped && say('desk.reshaped'),
    tag && say('desk.tagsHint', { example: tag }),
    unit.format === 'message' && sources.join().includes('{') && say('desk.messageHint'),
    suggestion && say('desk.suggestion', { text: wordsOf(suggestion) }),
    rival && say('desk.savedMeanwhile', { text: wordsOf(rival) }),
  ]
  return (
    <div className="desk-row__notes shop-muted">
      {notes.map((note, index) => note && <p key={index}>{note}</p>)}
    </div>
  )
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

interface RowEditorProps {
  first: DeskRow
  target: Locale
  onMove: (step: number) => void
  onSaved: () => void
}

export function RowEditor({ first, target, onMove, onSaved }: RowEditorProps): ReactNode {
  const [say, id] = [useSay(), useId()]
  const row = useRow(first, target)
  const [withCopies, setWithCopies] = useState(true)
  const { unit, copies, suggestion, isChanged, isSaving, problems } = row
  const needsSaving = isChanged || unit.status !== 'current'
  const action = !isChanged && unit.status === 'outdated' ? 'desk.confirm' : 'desk.save'

  async function saveAndMove(): Promise<void> {
    if (isSaving) return
    const focused = document.activeElement
    if (needsSaving) {
      if (!(await row.save(withCopies))) return
      onSaved()
    }
    // Someone who has gone to another row meanwhile stays there.
    if ([focused, document.body].includes(document.activeElement)) onMove(1)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.altKey && STEPS[event.key]
    const endsLine = !unit.isMultiline && event.target instanceof HTMLTextAreaElement
    const saves = event.key === 'Enter' && (event.ctrlKey || event.metaKey || endsLine)
    if (event.nativeEvent.isComposing || !(step || saves)) return
    event.preventDefault()
    if (step) onMove(step)
    else void saveAndMove()
  }

  return (
    <div className="desk-row" role="group" aria-labelledby={id} onKeyDown={onKeyDown}>
      <div className="desk-row__head">
        {unit.editPath ? (
          <Link id={id} href={unit.editPath} prefetch={false}>
            {unit.context}
          </Link>
        ) : (
          <span id={id}>{unit.context}</span>
        )}
        {unit.isDraft && <span className="desk-tag">{say('desk.draft')}</span>}
        {isChanged && <span className="desk-tag">{say('desk.unsaved')}</span>}
        <span className="desk-tag" data-status={unit.status}>
          {say(`desk.status.${unit.status}`)}
        </span>
      </div>
      <SideBySide
        unit={unit}
        target={target}
        texts={row.texts}
        isSaving={isSaving}
        problemId={problems.length > 0 ? `${id}-problem` : undefined}
        onType={row.type}
      />
      {problems.length > 0 && (
        <p id={`${id}-problem`} className="desk-problem" role="alert">
          {problems.join(' ')}
        </p>
      )}
      <div className="desk-row__foot">
        <RowNotes unit={unit} suggestion={suggestion} rival={row.rival} />
        {copies.length > 0 && (
          <label>
            <input
              type="checkbox"
              checked={withCopies}
              onChange={() => setWithCopies(!withCopies)}
            />
            {say('desk.copies', { count: copies.length })}
          </label>
        )}
        {needsSaving && (
          <div className="desk-row__actions">
            {!isChanged && (suggestion || !unit.target) && (
              <Button
                buttonStyle="secondary"
                margin={false}
                onClick={() => {
                  row.type(textsOf(suggestion ?? unit.source, unit.source))
                  onMove(0)
                }}
              >
                {say(suggestion ? 'desk.useSuggestion' : 'desk.copySource')}
              </Button>
            )}
            <Button
              buttonStyle={isChanged ? 'primary' : 'secondary'}
              margin={false}
              onClick={() => void saveAndMove()}
            >
              {say(isSaving ? 'desk.saving' : action)}
            </Button>
          </div>
        )}
      </div>
    </div>
  )
}
