"use strict";var CaromWebGL=(()=>{var _=Object.defineProperty;var W=Object.getOwnPropertyDescriptor;var B=Object.getOwnPropertyNames;var X=Object.prototype.hasOwnProperty;var F=(e,n)=>{for(var r in n)_(e,r,{get:n[r],enumerable:!0})},g=(e,n,r,t)=>{if(n&&typeof n=="object"||typeof n=="function")for(let o of B(n))!X.call(e,o)&&o!==r&&_(e,o,{get:()=>n[o],enumerable:!(t=W(n,o))||t.enumerable});return e};var k=e=>g(_({},"__esModule",{value:!0}),e);var oe={};F(oe,{createRenderer:()=>re});var I=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],G="#e6b42266",L=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],A=e=>e?.[Symbol.for("carom.looks")];function O({colors:e,types:n,geometries:r},t){let o=e[t];if(o)return o;let s=n[t];if(s)return s&8?G:I[s];let{shape:a}=r[t];return a==="circle"||a==="sphere"?I[0]:L[t%L.length]}function S(e){let n=new WeakMap;return r=>{let t=n.get(r);return t===void 0&&n.set(r,t=e(r)),t}}var D="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",Y=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${D}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,H=`
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == 1.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color * (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,$=`
out vec2 at;
void main() {
  ${D}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,V=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function N(e,...n){let r=e.createProgram();return n.forEach((t,o)=>{let s=e.createShader(o?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(s,`#version 300 es
precision highp float; precision highp int;${t}`),e.compileShader(s),e.attachShader(r,s)}),e.linkProgram(r),r}function w(e){let n=N(e,Y,H),r=N(e,$,V);if(![n,r].every(l=>e.getProgramParameter(l,e.LINK_STATUS)))return null;let t=e.getUniformLocation(n,"scale"),o=Uint16Array.from({length:6*1024},(l,i)=>4*Math.floor(i/6)+[0,1,2,2,1,3][i%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,o,e.STATIC_DRAW);let[s,a]=[0,1].map(()=>{let l=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,l),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),l});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(l,i,c,p){let{width:u,height:E}=e.canvas;e.useProgram(n),e.uniform3f(t,2*c/u,-2*p/E,1/Math.min(c,p)),e.bindTexture(e.TEXTURE_2D,s),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let h=Math.ceil(i/1024);l.fill(0,i*8,h*1024*8);for(let f=0;f<h;f+=2048){let x=Math.min(
h-f,2048),d=l.subarray(f*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,x,0,e.RGBA_INTEGER,e.UNSIGNED_INT,d),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(i,1024),e.UNSIGNED_SHORT,0,x)}},drawLayer(l){e.useProgram(r),e.bindTexture(e.TEXTURE_2D,a),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,l),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var J=1e-6;function Q(e,n){let r=n.filter(([i,c],p)=>i!==n.at(p-1)?.[0]||c!==n.at(p-1)?.[1]),t=[0,1].map(i=>r.reduce((c,p)=>c+p[i],0)/r.length),o=(i,[c,p])=>{let[[u,E],[h,f]]=[r[i],r[(i+1)%r.length]];return((h-u)*(p-E)-(f-E)*(c-u))/Math.hypot(h-u,f-E)},s=Math.sign(o(0,t)),a=r.reduce((i,c,p)=>Math.min(i,s*o(p,t)),1/0);return!r.every((i,c)=>s*o(c,r[(c+2)%r.length])>-J*a)||!(a>0)?!1:(r.forEach((i,c)=>e.push(...t,...i,...r[(c+1)%r.length],-a)),!0)}function P(e,n,r,t,o){let{shape:s,width:a,height:l,radius:i=0,
loop:c}=n,[p,u]=[Math.cos(o),Math.sin(o)],E=({x:f=0,y:x=0})=>[r+p*f-u*x,t+u*f+p*x],h=n.points?.map(E);if(s==="tilemap")return!1;if(s==="polygon")return Q(e,h);if(s==="compound")return n.parts.every(f=>P(e,f,...E(f),o+(f.angle??0)));if(s==="circle")e.push(r,t,i,i,0,i,0);else if(!h)e.push(r,t,a/2,l/2,o,0,s==="rect"?0:1);else for(let f=1;f<h.length+(c?1:0);f++){let[[x,d],[y,m]]=[h[f-1],h[f%h.length]],[M,U]=[Math.hypot(y-x,m-d)/2,Math.atan2(m-d,y-x)];e.push((x+y)/2,(d+m)/2,M+i,i,U,i,0)}return!0}var z=S(
e=>{let n=[];return P(n,e,0,0,0)?Float64Array.from(n):null}),T=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(n,r){let t=this.count++*8;if(t===this.floats.length){let o=new Float32Array(2*t),s=new Uint32Array(o.buffer);s.set(this.integers),Object.assign(this,{floats:o,integers:s})}return this.floats[t+6]=n,this.integers[t+7]=r,t}addCircle({drawX:n,drawY:r},t,o,s){let a=this.next(0,s),{floats:l}=this;l[a]=n[o]-this.centreX,
l[a+1]=r[o]-this.centreY,l[a+2]=l[a+3]=l[a+5]=t[o],l[a+4]=0}addTemplate({drawX:n,drawY:r,drawAngle:t},o,s,a){let l=n[s]-this.centreX,i=r[s]-this.centreY,c=Math.cos(t[s]),p=Math.sin(t[s]);for(let u=0;u<o.length;u+=7){let E=o[u+6],h=this.next(E,a),{floats:f}=this;for(let d=0;d<(E<0?6:2);d+=2)f[h+d]=l+c*o[u+d]-p*o[u+d+1],f[h+d+1]=i+p*o[u+d]+c*o[u+d+1];if(E<0)continue;let x=o[u+3]?0:2*this.pixel/2;f[h+2]=o[u+2]+x,f[h+3]=o[u+3]+x,f[h+4]=o[u+4]+t[s],f[h+5]=o[u+5]+x}}};var Z=4,ee=1<<18;function C(e){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d",e)}function te(){let e=C({willReadFrequently:!0});e.globalCompositeOperation="copy";let n=new Map;return r=>{let t=n.get(r);return t===void 0&&(n.size===ee&&n.clear(),e.fillStyle=r,e.fillRect(0,0,1,1),n.set(r,t=new Int32Array(e.getImageData(0,0,1,1).data.buffer)[0])),t}}var v=class{instances=new T;palette=te();layer=C();layerIsPainted=!1;layerCount=0;begin(n,{background:r="transparent",transform:t,pixel:o}){let{width:s,height:a}=n.canvas,[l,,,i,c,p]=t,u={centreX:(s/2-c)/l,centreY:(a/2-p)/i};Object.assign(this.instances,u,{pixel:o,count:0}),this.layerIsPainted=!1,this.layerCount=0;let E=this.palette(r),[h,f,x,d]=[0,8,16,24].map(y=>(E>>y&255)/255);n.viewport(0,0,n.drawingBufferWidth,n.drawingBufferHeight),n.clearColor(h*d,f*d,x*d,d),n.clear(n.COLOR_BUFFER_BIT)}openLayer({width:n,height:r}){let{layer:t}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(t.canvas.
width!==n||t.canvas.height!==r)&&Object.assign(t.canvas,{width:n,height:r}),t.resetTransform(),t.clearRect(0,0,n,r)),t}flush(n,{transform:r}){let{instances:t}=this;t.count&&n.drawInstances(t.integers,t.count,r[0],r[3]),this.layerIsPainted&&n.drawLayer(this.layer.canvas),t.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({canvas:n},r,t){let{instances:o}=this,{state:s}=t.world,a=A(t.world),l="",i=0;for(let c=0;c<s.count;c++){if(!s.alive[c])continue;let p=t.style?.(c);if(!s.alive[c])continue;
let u=p?.fill===void 0?O(a,c):p.fill,E=a.geometries[c],h=E.shape==="circle"?void 0:z(E);if(h===null||typeof u!="string"||p?.stroke||p?.image){t.bodies(this.openLayer(n),c,c+1);continue}this.layerIsPainted&&this.layerCount<Z&&this.flush(r,t),u!==l&&(i=this.palette(l=u)),h?o.addTemplate(s,h,c,i):o.addCircle(s,a.radii,c,i)}}};function ne(e,n){if(!("offsetLeft"in e))return;let{offsetLeft:r,offsetTop:t,clientLeft:o,clientTop:s,clientWidth:a,clientHeight:l}=e;n.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${r+o}px; top: ${t+s}px;
    width: ${a}px; height: ${l}px`,n.isConnected||e.after(n)}function re(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let n=e,r=n.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!r){let a=n.getContext("2d");if(!a)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:l=>l.paint(a)}}let t=new v,o=t.layer.canvas,
s=r.isContextLost()?null:w(r);return n.addEventListener("webglcontextlost",a=>{a.preventDefault(),s=null}),n.addEventListener("webglcontextrestored",()=>s=w(r)),{canvas:e,get webgl(){return!!s&&!r.isContextLost()},render(a){if(!s||r.isContextLost())return t.layerIsPainted=!1,a.paint(t.openLayer(e)),ne(e,o);o.isConnected&&o.remove(),t.begin(r,a),a.under?.(t.openLayer(e)),t.addBodies(r,s,a),a.over?.(t.openLayer(e)),t.flush(s,a)}}}return k(oe);})();
