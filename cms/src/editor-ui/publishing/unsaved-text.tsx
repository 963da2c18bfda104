'use client'
import { Button, LeaveWithoutSaving, useAllFormFields, useDocumentInfo } from '@payloadcms/ui'
import { reduceFieldsToValues } from 'payload/shared'
import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { useRefill } from '../lib/use-refill'
import { useSay } from '../lib/use-say'
import { typedIn } from './typed-values'
import { useAutosaveState } from './use-autosave-state'
import { useOutdatedForm } from './use-outdated-form'
import { useSpareCopy } from './use-spare-copy'

/** Says when autosave is failing or refused, asks before leaving, and offers back what was left unsaved. */
export function UnsavedText(): ReactElement {
  const say = useSay()
  const refill = useRefill()
  const { data } = useDocumentInfo()
  const [fields] = useAllFormFields()
  const typed = typedIn(reduceFieldsToValues(fields, true))
  const { isUnsaved, isSaving, isStalled, saveSoon } = useAutosaveState(typed)
  const { found, forget } = useSpareCopy(isUnsaved ? typed : null)
  const { isOutdated, overrule } = useOutdatedForm()

  async function recover(): Promise<void> {
    await refill({ ...data, ...found })
    saveSoon()
    forget()
  }

  function saveOverTheirs(): void {
    overrule()
    saveSoon()
  }

  const notice = isOutdated ? (
    <div className="shop-notice shop-unsaved" data-failed data-outdated role="alert">
      <p>{say('unsaved.outdated')}</p>
      <Button margin={false} onClick={() => location.reload()}>
        {say('unsaved.loadTheirs')}
      </Button>
      <Button buttonStyle="secondary" margin={false} onClick={saveOverTheirs}>
        {say('unsaved.keepMine')}
      </Button>
    </div>
  ) : isStalled ? (
    <p className="shop-notice shop-unsaved" data-failed role="alert">
      {say('unsaved.warning')}
    </p>
  ) : (
    found && (
      <div className="shop-notice shop-unsaved" role="alert">
        <p>{say('unsaved.found')}</p>
        <Button margin={false} onClick={() => void recover()}>
          {say('unsaved.recover')}
        </Button>
        <Button buttonStyle="secondary" margin={false} onClick={forget}>
          {say('unsaved.discard')}
        </Button>
      </div>
    )
  )

  return (
    <>
      <span hidden data-unsaved={isUnsaved && !isSaving} />
      <LeaveWithoutSaving disablePreventLeave={!isUnsaved || isOutdated} />
      {notice && createPortal(notice, document.body)}
    </>
  )
}
