import { Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import useSWRMutation from 'swr/mutation'
import type { UnitFilter } from '../../modules/localization/texts/unit'
import {
  FILE_FORMATS,
  PARTS_HEADER,
  type FileFormat,
} from '../../modules/localization/translation-files/report'
import { reasonsOf, useApi } from '../lib/use-api'
import { useSay } from '../lib/use-say'

interface Part {
  format: FileFormat
  part: number
}

/** Saves one file of the export, and gives how many there are. */
async function saveFile(response: Response): Promise<number> {
  if (response.status === 204) return 0
  const link = document.createElement('a')
  link.href = URL.createObjectURL(await response.blob())
  link.download = /"(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? ''
  link.click()
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  return Number(response.headers.get(PARTS_HEADER))
}

export function ExportFiles({ filter }: { filter: UnitFilter }): ReactNode {
  const say = useSay()
  const { request } = useApi()
  const {
    trigger,
    data: last,
    error,
    isMutating: isBusy,
  } = useSWRMutation('/api/translations/export', async (path, { arg }: { arg: Part }) => {
    const status = filter.status === 'current' ? 'pending' : filter.status
    const response = await request(path, { query: { ...filter, ...arg, status } })
    return { ...arg, parts: await saveFile(response) }
  })
  const failure = error && !isBusy ? reasonsOf(error, say('desk.offline')).join(' ') : ''

  function download(format: FileFormat, part: number): void {
    if (!isBusy) void trigger({ format, part }, { throwOnError: false })
  }

  function status(): string {
    if (isBusy) return say('translationFile.working')
    if (last?.parts === 0) return say('translationFile.export.nothing')
    return last ? say('translationFile.export.parts', { part: last.part, parts: last.parts }) : ''
  }

  return (
    <section>
      <h2>{say('translationFile.export.title')}</h2>
      <p>{say('translationFile.export.help', { target: filter.target })}</p>
      <div className="translation-files__actions">
        {FILE_FORMATS.map((format) => (
          <Button key={format} buttonStyle="secondary" onClick={() => download(format, 1)}>
            {say(`translationFile.export.${format}`)}
          </Button>
        ))}
        {last && last.part < last.parts && (
          <Button onClick={() => download(last.format, last.part + 1)}>
            {say('translationFile.export.next', { part: last.part + 1 })}
          </Button>
        )}
      </div>
      <p role="status">{status()}</p>
      {failure && (
        <p role="alert" className="translation-files__refusal">
          {failure}
        </p>
      )}
    </section>
  )
}
