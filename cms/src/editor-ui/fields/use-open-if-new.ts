import { useCollapsible, useDocumentInfo } from '@payloadcms/ui'
import { useEffect, useMemo } from 'react'

/** A label is drawn anew when its row moves, and a row that was closed since must stay so. */
const opened = new Set<string>()

/** For rows that start closed, to be seen at a glance. Payload would close one that was just added too. */
export function useOpenIfNew(id: string | undefined): void {
  const { isCollapsed, toggle } = useCollapsible()
  const { initialData } = useDocumentInfo()
  const isNew = useMemo(
    () => !JSON.stringify(initialData ?? {}).includes(`"${id}"`),
    [id, initialData],
  )
  useEffect(() => {
    if (!id || !isNew || opened.has(id)) return
    opened.add(id)
    if (isCollapsed) toggle()
  }, [id, isNew, isCollapsed, toggle])
}
