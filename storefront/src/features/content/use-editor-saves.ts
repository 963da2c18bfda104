import { useEffect } from 'react'
import { isRecord } from '@vitrina/shared/values/is-record'

/** In the CMS's live preview, calls back after each save of the document beside it. */
export function useEditorSaves(onSave: () => unknown): void {
  useEffect(() => {
    function listen({ origin, data }: MessageEvent): void {
      if (origin === location.origin && isRecord(data) && data.type === 'payload-document-event')
        onSave()
    }
    window.addEventListener('message', listen)
    // The CMS sends nothing until it is told that someone listens.
    const cms: Window = window.opener ?? window.parent
    cms.postMessage({ type: 'payload-live-preview', ready: true }, location.origin)
    return () => window.removeEventListener('message', listen)
  }, [onSave])
}
