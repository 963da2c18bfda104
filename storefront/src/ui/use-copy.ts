import { useT } from '~/lib/use-t'
import { toast } from './toast'

export function useCopy(): (text: string) => Promise<void> {
  const t = useT()
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text)
      toast({ tone: 'success', title: t('order.copied'), description: text })
    } catch {
      // A browser may deny the clipboard, and has none on plain HTTP.
      toast({ tone: 'warning', title: t('order.copyFailed') })
    }
  }
}
