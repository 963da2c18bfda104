import {
  countImportable,
  type FileChoices,
  type FilePreview,
} from '@vitrina/shared/operations/file-preview'
import { isError } from '@vitrina/shared/operations/problems'
import type { ReactElement } from 'react'
import { Panel } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import { DownloadProblems } from './download-problems'
import { ProblemList } from './problem-list'
import type { Wording } from './wording'

type ErrorsPanelProps = {
  preview: FilePreview
  wording: Wording
  choices: FileChoices
  choose: (change: { skipErrors: boolean }) => void
  loadProblems: () => Promise<Blob>
}

export function ErrorsPanel({
  preview,
  wording,
  choices,
  choose,
  loadProblems,
}: ErrorsPanelProps): ReactElement {
  const t = useT()
  const { totals } = preview
  const errors = preview.problems.filter(isError)
  if (preview.columns.length === 0) {
    return (
      <Alert tone="danger" title={t('importScreen.unreadable')}>
        <ProblemList problems={errors} />
      </Alert>
    )
  }
  return (
    <Panel title={t('importScreen.errors', { count: totals.errors })}>
      <p>{t('importScreen.errorsHint')}</p>
      <ProblemList problems={errors} total={totals.errors} />
      <DownloadProblems load={loadProblems} />
      {countImportable(totals) > 0 && (
        <Checkbox
          label={t(`${wording}.skipErrors`)}
          hint={t('importScreen.skipErrorsHint')}
          checked={choices.skipErrors ?? false}
          onChange={({ target }) => choose({ skipErrors: target.checked })}
        />
      )}
    </Panel>
  )
}
