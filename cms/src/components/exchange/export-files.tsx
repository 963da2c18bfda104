import { Button, useTranslation } from '@payloadcms/ui'
import { FILE_FORMATS, type FileFormat } from '@vitrina/shared/translations/exchange/report'
import type { UnitFilter } from '@vitrina/shared/translations/unit'
import { useState, type ReactNode } from 'react'
import { useSay } from '../desk/use-say'
import { downloadExport, reasonsOf } from './exchange-api'

interface Download {
  format: FileFormat
  part: number
  parts: number
}

export function ExportFiles({ filter }: { filter: UnitFilter }): ReactNode {
  const say = useSay()
  const { i18n } = useTranslation()
  const [last, setLast] = useState<Download>()
  const [isBusy, setIsBusy] = useState(false)
  const [failure, setFailure] = useState('')

  async function download(format: FileFormat, part: number): Promise<void> {
    if (isBusy) return
    setIsBusy(true)
    setFailure('')
    try {
      const parts = await downloadExport(filter, { format, part }, i18n.language)
      setLast({ format, part, parts })
    } catch (error) {
      setFailure(reasonsOf(error, say('desk.offline')).join(' '))
    }
    setIsBusy(false)
  }

  function status(): string {
    if (isBusy) return say('exchange.working')
    if (last?.parts === 0) return say('exchange.export.nothing')
    return last ? say('exchange.export.parts', { part: last.part, parts: last.parts }) : ''
  }

  return (
    <section>
      <h2>{say('exchange.export.title')}</h2>
      <p>{say('exchange.export.help', { target: filter.target })}</p>
      <div className="exchange__actions">
        {FILE_FORMATS.map((format) => (
          <Button key={format} buttonStyle="secondary" onClick={() => download(format, 1)}>
            {say(`exchange.export.${format}`)}
          </Button>
        ))}
        {last && last.part < last.parts && (
          <Button onClick={() => download(last.format, last.part + 1)}>
            {say('exchange.export.next', { part: last.part + 1 })}
          </Button>
        )}
      </div>
      <p role="status">{status()}</p>
      {failure && (
        <p role="alert" className="exchange__refusal">
          {failure}
        </p>
      )}
    </section>
  )
}
