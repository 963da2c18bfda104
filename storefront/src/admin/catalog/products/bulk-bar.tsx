import type { ProductNumbers } from '@vitrina/shared/catalog/bulk-change'
import { useState, type ReactElement } from 'react'
import { SelectionBar } from '~/admin/ui/selection-bar'
import { useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { toast } from '~/ui/toast'
import { BulkDialog } from './bulk-dialog'
import type { Selection } from './use-selection'

type BulkBarProps = {
  selection: Selection
  /** Where to ask for every product that the filters find. */
  idsPath: string
  onChanged: () => unknown
}

export function BulkBar({ selection, idsPath, onChanged }: BulkBarProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { rows, count, total } = selection
  // Fixed as the dialog opens, so that it changes just as many as it says.
  const [ids, setIds] = useState<number[]>()
  const open = useSend(
    async (api) => {
      const isOnView = rows.length === count
      const found = isOnView ? rows.map(({ id }) => id) : (await api<ProductNumbers>(idsPath)).ids
      // On a phone, the last notice would cover the dialog's buttons.
      toast(null)
      setIds(found.filter(selection.includes))
    },
    {
      onFailure: (error) =>
        toast({
          tone: 'danger',
          title: t('products.loadFailed'),
          description: errorMessage(error),
        }),
    },
  )

  return (
    <SelectionBar
      status={t('products.bulk.selected', { count })}
      keepsStill
      onClear={selection.clear}
    >
      {count < total && (
        <Button variant="ghost" size="sm" px="2" onClick={selection.selectAll}>
          {t('products.bulk.all', { count: total })}
        </Button>
      )}
      <Button size="sm" loading={open.isBusy} onClick={() => void open.send()}>
        {t('products.bulk.open')}
      </Button>
      {ids && (
        <BulkDialog
          ids={ids}
          rows={rows}
          onChanged={() => {
            selection.clear()
            onChanged()
          }}
          onClose={() => setIds(undefined)}
        />
      )}
    </SelectionBar>
  )
}
