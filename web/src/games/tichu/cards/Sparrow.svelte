<script lang="ts">
  const BLOSSOMS = ['84 99', '24 108'];
</script>

<rect x="4" y="4" width="92" height="132" rx="7" fill="#bfe2ee" />
<circle cx="62" cy="58" r="32" fill="#e9f6f6" />
<path d="M4 110q30-9 52-6t39-8" fill="none" stroke="#5b3a24" stroke-width="4.5" />
<path d="M53 93l-1 11M65 92l1 12" stroke="#b9772e" stroke-width="2.6" stroke-linecap="round" />
<path d="M38 78L9 93l6 8 29-11z" fill="#54301a" />
<path
  d="M30 82c4-16 14-22 19-31 2-14 12-20 22-18 11 2 15 12 13 22 6 21-4 41-28 41-12 0-22-5-26-14z"
  fill="#fff8ea"
  stroke="#8a5a34"
  stroke-width="1.2"
/>
<path d="M35 88c16 6 38 2 49-17-1 15-11 25-28 25-9 0-16-3-21-8z" fill="#e6cfa8" />
<path d="M47 56c1-16 11-25 24-23 8 1 13 7 14 13-9-4-18-2-24 4-4 5-9 8-14 6z" fill="#94461f" />
<path d="M53 57c15 3 16 21 2 28-10 4-23 4-35 3 9-11 17-31 33-31z" fill="#b8733a" />
<path d="M58 76c-9 6-22 10-38 12 12 1 25 1 35-3 4-2 6-5 8-9z" fill="#54301a" />
<g fill="none" stroke-linecap="round" stroke-width="2.4">
  <path d="M48 63l-6 7M55 64l-6 8" stroke="#54301a" />
  <path d="M35 75q11 6 25-3" stroke="#fff8ea" />
</g>
<path d="M83 45l11 5-11 5z" fill="#3a2c22" />
<path d="M83 54c3 7 1 13-4 14-3-5-1-11 4-14z" fill="#3a2c22" />
<ellipse cx="68" cy="58" rx="3.6" ry="3" fill="#3a2c22" />
<circle cx="75" cy="47" r="3.4" fill="#1e1712" />
<circle cx="76" cy="46" r="1.1" fill="#fff" />
{#each BLOSSOMS as place (place)}
  <g transform="translate({place})">
    {#each [0, 72, 144, 216, 288] as angle (angle)}
      <circle cy="-4" r="3.3" fill="#f08ea0" transform="rotate({angle})" />
    {/each}
    <circle r="2" fill="#fff1b8" />
  </g>
{/each}
<text x="19" y="39" font-size="40" fill="#23272e">1</text>
