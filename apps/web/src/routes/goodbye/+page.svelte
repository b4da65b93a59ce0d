<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import MessagePage from '$lib/ui/MessagePage.svelte';
</script>

<MessagePage
  title={app.text.goodbye.title}
  body={app.text.goodbye.body}
  command={app.text.quit.toLowerCase()}
/>
