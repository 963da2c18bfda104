import type { CustomerImport } from '@vitrina/shared/operations/customer-import'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { ChooseFile } from '../choose-file'
import type { ChosenFile } from '../chosen-file'
import { ImportPage } from '../import-page'
import { CUSTOMER_IMPORTS_API } from './customer-import-api'
import { CustomerReview } from './customer-review'
import { LastImport } from './last-import'

type Last = { last: CustomerImport | null }

export function CustomerImportScreen(): ReactElement {
  const t = useT()
  const [file, setFile] = useState<ChosenFile | null>(null)
  const [hasImported, setImported] = useState(false)
  const { data, error, mutate } = useSWR<Last, ApiError>(`${CUSTOMER_IMPORTS_API}/last`)
  const show = (last: CustomerImport): void => void mutate({ last })

  function finish(done: CustomerImport): void {
    show(done)
    setImported(true)
    setFile(null)
  }

  const last = data?.last && <LastImport last={data.last} isFresh={hasImported} onUndone={show} />
  const back = { to: '/admin/customers', label: t('customers.title') }
  return (
    <ImportPage title={t('customerImport.title')} back={back} step={file ?? hasImported}>
      {file ? (
        <CustomerReview file={file} onFile={setFile} onImported={finish} />
      ) : (
        <>
          {hasImported && last}
          <ChooseFile wording="customerImport" onFile={setFile} />
          {!hasImported && last}
          {error && !data && (
            <ListFailure title={t('customerImport.lastFailed')} error={error} onRetry={mutate} />
          )}
        </>
      )}
    </ImportPage>
  )
}
