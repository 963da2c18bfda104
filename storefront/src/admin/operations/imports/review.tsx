import {
  countImportable,
  type FileChoices,
  type FilePreview,
} from '@vitrina/shared/operations/file-preview'
import { isError, type ProblemCode } from '@vitrina/shared/operations/problems'
import { useState, type ReactElement, type ReactNode } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Skeleton } from '~/ui/skeleton'
import { CheckPanel } from './check-panel'
import { ColumnMapping, type FieldChoice } from './column-mapping'
import { DownloadProblems } from './download-problems'
import { ErrorsPanel } from './errors-panel'
import { FileCard } from './file-card'
import { Fold } from '~/admin/ui/fold'
import { ProblemList } from './problem-list'
import type { FileReview } from './use-review'
import type { Wording } from './wording'

/** What one kind of file adds to the review, in the order in which it shows. */
export interface ReviewParts<Field extends string> {
  /** Beside the layout's name, in the file's card. */
  detected?: string
  questions?: ReactNode
  /** The code of a warning that one of them stands for. */
  asked?: ProblemCode
  /** A question has no answer yet, so the errors and the figures would mislead. */
  isUndecided?: boolean
  /** In the panel of what to check, after the warnings about the whole file. */
  checks?: ReactNode
  /** The figures and the button. */
  confirm: ReactNode
  /** Folds, such as the list of items. */
  details: ReactNode
  /** What a column may be mapped to. */
  fields: FieldChoice<Field>[]
  /** Under the columns. */
  reading?: ReactNode
}

type ReviewProps<Field extends string, Preview> = {
  review: FileReview<Preview, FileChoices<Field>>
  wording: Wording
  children: (preview: Preview) => ReviewParts<Field>
}

/** What needs an answer comes first, then the button. Everything else is folded under it. */
export function Review<Field extends string, Preview extends FilePreview<Field>>({
  review,
  wording,
  children: partsOf,
}: ReviewProps<Field, Preview>): ReactElement {
  const t = useT()
  const { preview, error, choices, choose, loadProblems } = review
  const parts = preview && partsOf(preview)

  const needsColumns = Boolean(preview && !preview.layout && preview.columns.length > 0)
  // The columns stay where they were asked about, and don't jump away at the last answer.
  const [columnsFirst, setColumnsFirst] = useState(false)
  if (needsColumns && !columnsFirst && !choices.mapping) setColumnsFirst(true)

  const top = (
    <>
      <FileCard {...review} detected={parts?.detected} />
      {error && (
        <ListFailure title={t('importScreen.previewFailed')} error={error} onRetry={review.retry} />
      )}
    </>
  )
  if (!preview || !parts)
    return (
      <>
        {top}
        {!error && <Skeleton h="48" borderRadius="lg" />}
      </>
    )

  const { totals } = preview
  const count = countImportable(totals)
  const isSettled = !needsColumns && !parts.isUndecided
  const warnings = preview.problems.filter((problem) => !isError(problem))
  const ofFile = warnings.filter(({ row }) => row === null)
  const countOfRows = totals.warnings - ofFile.length
  const columns = preview.columns.length > 0 && (
    <ColumnMapping
      title={t(`${wording}.columns`)}
      columns={preview.columns}
      fields={parts.fields}
      mapping={choices.mapping}
      onMap={(mapping) => choose({ mapping })}
      startsOpen={columnsFirst}
    >
      {parts.reading}
    </ColumnMapping>
  )
  return (
    <>
      {top}
      {needsColumns && (
        <Alert tone="warning" title={t('importScreen.unknown')}>
          {t(`${wording}.unknownHint`)}
        </Alert>
      )}
      {columnsFirst && columns}
      {parts.questions}
      <CheckPanel warnings={ofFile.filter(({ code }) => !parts.asked || code !== parts.asked)}>
        {parts.checks}
      </CheckPanel>
      {isSettled && totals.errors > 0 && (
        <ErrorsPanel {...review} preview={preview} wording={wording} />
      )}
      {isSettled && count > 0 && parts.confirm}
      {countOfRows > 0 && (
        <Fold
          title={t('importScreen.warnings', { count: countOfRows })}
          note={t('importScreen.warningsHint')}
          startsOpen={count + totals.errors === 0}
        >
          <ProblemList problems={warnings.filter(({ row }) => row !== null)} total={countOfRows} />
          <DownloadProblems load={loadProblems} />
        </Fold>
      )}
      {count > 0 && parts.details}
      {!columnsFirst && columns}
    </>
  )
}
