import { useCollapsible, useDocumentInfo } from '@payloadcms/ui'
import { useEffect, useMemo } from 'react'

/** A label is drawn anew when its row moves, and a row that was closed since must stay so. */
const leftToEditor = new Set<string>()

/** A row's own toggle, and "Collapse All". */
const CLOSERS = '.collapsible__toggle, [class*=__header-action]'

/**
 * For rows that start closed, to be seen at a glance. Payload would close one that was just added
 * too, and again with each late answer, so it is kept open until the editor closes something.
 */
export function useOpenIfNew(id: string | undefined): void {
  const { isCollapsed, toggle } = useCollapsible()
  const { initialData } = useDocumentInfo()
  const isNew = useMemo(
    () => !JSON.stringify(initialData ?? {}).includes(`"${id}"`),
    [id, initialData],
  )
  useEffect(() => {
    if (!id || !isNew || leftToEditor.has(id)) return undefined
    if (isCollapsed) toggle()
    const notice = ({ target }: Event): void => {
      if (target instanceof Element && target.closest(CLOSERS)) leftToEditor.add(id)
    }
    document.addEventListener('click', notice, { capture: true })
    return () => document.removeEventListener('click', notice, { capture: true })
  }, [id, isNew, isCollapsed, toggle])
}
