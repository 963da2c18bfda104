import { can } from '@vitrina/shared/people/roles'
import { useEffect, useEffectEvent } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSWRConfig } from 'swr'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { whenReachable } from '~/lib/when-reachable'
import { toast } from '~/ui/toast'
import type { Person } from '../session/use-session'
import { PUSH_HERE, registerWorker, resumePush } from './this-device'

const LOOK_AGAIN_MS = 250

/** For the team only. A failure is left unsaid: /admin works without it, and its screen tells. */
export function useServiceWorker(person: Person | null | undefined): void {
  const locale = useLocale()
  const { mutate } = useSWRConfig()
  const id = can(person, 'sales') && person?.id
  useEffect(() => {
    if (!id || !('serviceWorker' in navigator)) return
    Promise.all([registerWorker(locale), resumePush({ id, locale })]).then(
      () => mutate(PUSH_HERE),
      () => undefined,
    )
  }, [id, locale, mutate])
}

/** Goes to the screen of a push that was tapped, once no dialog would be lost by that. */
export function useTappedPush(): void {
  const t = useT()
  const navigate = useNavigate()
  const go = useEffectEvent((path: string) => whenReachable(() => void navigate(path)))
  const explain = useEffectEvent(() => toast({ tone: 'info', title: t('push.opensAfter') }))

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function goWhenFree(path: string): boolean {
      clearTimeout(timer)
      const isFree = !document.querySelector('dialog[open]')
      if (isFree) go(path)
      else timer = setTimeout(goWhenFree, LOOK_AGAIN_MS, path)
      return isFree
    }
    function hear({ data, ports: [reply] }: MessageEvent<string>): void {
      reply?.postMessage('taken')
      if (!goWhenFree(data)) explain()
    }

    navigator.serviceWorker?.addEventListener('message', hear)
    return () => {
      clearTimeout(timer)
      navigator.serviceWorker?.removeEventListener('message', hear)
    }
  }, [])
}
