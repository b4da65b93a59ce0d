<script lang="ts">
  import Title from '$lib/ui/Title.svelte';
</script>

<Title />
