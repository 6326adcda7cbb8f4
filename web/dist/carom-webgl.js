"use strict";var CaromWebGL=(()=>{var m=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],Cv="#e6b42266",Dv=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],r=w=>w?.[Symbol.for("carom.looks")],u=({alive:w},{types:v},B)=>w[B]&&!(v[B]&16);function Ev({colors:w,types:v,geometries:B},A){let D=w[A];if(D)return D;let E=v[A];if(E)return E&8?Cv:m[E];let{shape:G}=B[A];return G==="circle"||G==="sphere"?m[0]:Dv[A%Dv.length]}var Kv=({color:w,sensor:v})=>w??(v?Cv:void 0),Fv=(w,v)=>w.parts?.flatMap(B=>Fv(B,Kv(B)??v).map(A=>({color:A.color,
geometry:{...w,parts:[A.geometry]}})))??[{color:v,geometry:w}],Gv=j(w=>{let v=Fv(w);return v.some(({color:B})=>B)?v:null}),tv=4096,p=new Map;function Iv(w,v){let B=typeof v!="string"||p.get(v);if(B===void 0&&p.size<tv){let{shadowColor:A}=w,[D,E]=["red","blue"].map(G=>(w.shadowColor=G,w.shadowColor=v,w.shadowColor));w.shadowColor=A,p.set(v,B=D===E),B||console.warn(`Carom: ${JSON.stringify(v)} is not a CSS colour, so the default is drawn.`)}return B===!1?m[0]:v}function j(w){let v=new WeakMap;return B=>{
let A=v.get(B);return A===void 0&&v.set(B,A=w(B)),A}}var Ov=1<<18;function W(w=1,v=1){let B=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(B,{width:w,height:v}),B.getContext("2d")}function Pv(w,v){w.fillStyle=Iv(w,v),/^(#|rgb)/.test(`${w.fillStyle}`)||(w.fillStyle=`color-mix(in srgb, ${v}, ${v})`);let B=`${w.fillStyle}`,A=B[0]==="#"?B.match(/\w\w/g)?.map(J=>`0x${J}`):B.match(/-?\d[\d.e-]*/g),[D,E,G,C=1]=(A??[]).map(Number),F=B[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(D*F,E*F,G*F,C*255).
buffer)[0]}function ev(){let w=W(),v=new Map;return B=>{let A=v.get(B);return A===void 0&&(v.size===Ov&&v.clear(),v.set(B,A=Pv(w,B))),A}}var o=32,Y=w=>Math.max(0,Math.min(Math.floor(w),o-1)),Z=class{rows=new Int32Array(o);frame={};size={width:1,height:1};begin(v,B){this.rows.fill(0),this.frame=v,this.size=B}#v(v,B){let{geometries:A,radii:D,scales:E}=r(this.frame.world),G=D[v]?void 0:this.frame.boxOf?.(A[v]),C=G?Math.max(-G.left,G.left+G.width):D[v],F=G?Math.max(-G.top,G.top+G.height):D[v];return C=Math.max(C,B?.size?.[0]/2||0),F=Math.max(F,B?.size?.[1]/2||0),Math.sqrt(C*C+F*F)*(E[v]??1)+2*this.frame.pixel}meet(v,B,A,D,E=this.frame.
world.state){let{rows:G,size:C}=this,{transform:F}=this.frame,J=this.#v(v,B),H=E.drawX[v]*F[0]+F[4],M=E.drawY[v]*F[3]+F[5],e=Y((H-J*F[0])*o/C.width),t=Y((H+J*F[0])*o/C.width),K=Y((M+J*F[3])*o/C.height),N=-1<<e&-1>>>o-1-t,L=0;for(let I=Y((M-J*F[3])*o/C.height);I<=K;I++)L|=G[I]&N,A&&(G[I]|=N);for(let I=0;D&&I<D.length;I++)L|=+this.meet(v,B,A,void 0,D[I]);return L!==0}};function k(w,...v){let B=w.createProgram();return v.forEach((A,D)=>{let E=w.createShader(D?w.FRAGMENT_SHADER:w.VERTEX_SHADER);w.shaderSource(E,`#version 300 es
precision highp float; precision highp int;${A}`),w.compileShader(E),w.attachShader(B,E)}),w.linkProgram(B),w.getProgramParameter(B,w.LINK_STATUS)?B:null}function h(w,v){let B=w.createTexture();w.bindTexture(w.TEXTURE_2D,B);for(let A of[w.TEXTURE_MIN_FILTER,w.TEXTURE_MAG_FILTER])w.texParameteri(w.TEXTURE_2D,A,v);return B}function d(w,v){w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{w.texImage2D(w.TEXTURE_2D,0,w.RGBA,w.RGBA,w.UNSIGNED_BYTE,v)}finally{w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var Hv=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var l=class{known=new WeakMap;frame=0;constructor(v){this.gl=v,this.largest=v.getParameter(v.MAX_TEXTURE_SIZE)}of(v){if(typeof v!="object")return;let{gl:B}=this,A=this.known.get(v);A||(A={texture:h(B,B.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(v,A));let E=v instanceof ImageBitmap||(v.complete?v.src+v.currentSrc:this.frame);return A.version!==E&&(A.version=E,A.width=v.complete===!1?0:v.naturalWidth??v.videoWidth??v.displayWidth??v.width,A.height=v.naturalHeight??v.videoHeight??
v.displayHeight??v.height,A.isRefused=!(Math.max(A.width,A.height)<=this.largest),!A.isRefused&&A.width&&A.height&&this.#v(A,v)),A.isRefused?void 0:A}#v(v,B){let{gl:A}=this;A.bindTexture(A.TEXTURE_2D,v.texture);try{if(B instanceof ImageBitmap||B.naturalWidth){let D=W(v.width,v.height);D.drawImage(B,0,0,v.width,v.height),B=D.canvas}d(A,B)}catch{v.isRefused=!0}}};var s=8,V=0,q=1,$=2,X=4,f=8,i=1024,Lv=2048,Jv="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",Rv=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${Jv}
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
  sprite = int(b.z) - ${$};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${X}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,av=w=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${f}];
out vec4 result;
${Hv}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${q}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:w},(v,B)=>`if (sprite >> 2 == ${B}) result = pick(sheets[${B}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,xv=`
out vec2 at;
void main() {
  ${Jv}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,Sv=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function vv(w){let v=[0,1,f].map(C=>k(w,Rv,av(C))),B=k(w,xv,Sv);if(!B||v.includes(null))return null;let A=v.map(C=>(w.useProgram(C),w.uniform1iv(w.getUniformLocation(C,"sheets"),Array.from({length:f},(F,J)=>1+J)),w.getUniformLocation(C,"scale"))),D=Uint16Array.from({length:6*i},(C,F)=>4*Math.floor(F/6)+[0,1,2,2,1,3][F%6]);w.bindBuffer(w.ELEMENT_ARRAY_BUFFER,w.createBuffer()),w.bufferData(w.ELEMENT_ARRAY_BUFFER,D,w.STATIC_DRAW);let[E,G]=[0,1].map(()=>h(
w,w.NEAREST));return w.enable(w.BLEND),w.blendFunc(w.ONE,w.ONE_MINUS_SRC_ALPHA),{sheets:new l(w),drawInstances(C,F,J,H,M){let{width:e,height:t}=w.canvas,K=Math.min(J.length,2);w.useProgram(v[K]),w.uniform3f(A[K],2*H/e,-2*M/t,1/Math.min(H,M));for(let I=J.length;I>=0;I--)w.activeTexture(w.TEXTURE0+I),w.bindTexture(w.TEXTURE_2D,I?J[I-1].texture:E);let[N,L]=[Math.min(F,i),Math.ceil(F/i)];C.fill(0,F*s,L*N*s);for(let I=0;I<L;I+=Lv){let O=Math.min(L-I,Lv),R=C.subarray(I*i*s);w.texImage2D(w.TEXTURE_2D,0,
w.RGBA32UI,2*N,O,0,w.RGBA_INTEGER,w.UNSIGNED_INT,R),w.drawElementsInstanced(w.TRIANGLES,6*N,w.UNSIGNED_SHORT,0,O)}},drawLayer(C){w.useProgram(B),w.bindTexture(w.TEXTURE_2D,G),d(w,C),w.drawArrays(w.TRIANGLE_STRIP,0,4)}}}var Tv=1e-6;function Qv(w,v){let B=v.filter(([F,J],H)=>F!==v.at(H-1)?.[0]||J!==v.at(H-1)?.[1]),A=[0,1].map(F=>B.reduce((J,H)=>J+H[F],0)/B.length),D=(F,[J,H])=>{let[[M,e],[t,K]]=[B[F],B[(F+1)%B.length]];return((t-M)*(H-e)-(K-e)*(J-M))/Math.hypot(t-M,K-e)},E=Math.sign(D(0,A)),G=B.reduce((F,J,H)=>Math.min(F,E*D(H,A)),1/0);return!B.every((F,J)=>E*D(J,B[(J+2)%B.length])>-Tv*G)||!(G>0)?!1:(B.forEach((F,J)=>w.push(...A,...F,...B[(J+1)%B.length],-G)),!0)}function Mv(w,v,B,A,D){let{shape:E,width:G,height:C,
radius:F=0,loop:J,cornerRadius:H=0,holes:M}=v,[e,t]=[Math.cos(D),Math.sin(D)],K=({x:L=0,y:I=0})=>[B+e*L-t*I,A+t*L+e*I],N=v.points?.map(K);if(E==="tilemap")return!1;if(E==="polygon")return!H&&!M?.length&&Qv(w,N);if(E==="compound")return v.parts.every(L=>Mv(w,L,...K(L),D+(L.angle??0)));if(E==="circle")w.push(B,A,F,F,0,F,V);else if(N)for(let L=1;L<N.length+(J?1:0);L++){let[[I,O],[R,a]]=[N[L-1],N[L%N.length]],[P,U]=[Math.hypot(R-I,a-O)/2,Math.atan2(a-O,R-I)];w.push((I+R)/2,(O+a)/2,P+F,F,U,F,V)}else{
let L=Math.min(H,G/2,C/2);w.push(B,A,G/2,C/2,D,L,E==="rect"?V:q)}return!0}var Av=j(w=>{let v=[];return Mv(v,w,0,0,0)?Float64Array.from(v):null}),_=65535/X;function Nv({shape:w,cornerRadius:v},{clip:B,size:A,frame:D},{width:E,height:G}){return B&&(A||v||w!=="circle"&&w!=="ellipse"&&w!=="rect")?!1:D?D[0]+D[2]<_&&D[1]+D[3]<_:E<_&&G<_}var wv=(w,v)=>w*X+.5|v*X+.5<<16,b=class{floats=new Float32Array(i*s);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(v,B){let A=this.
count++*s;if(A===this.floats.length){let D=new Float32Array(2*A),E=new Uint32Array(D.buffer);E.set(this.integers),Object.assign(this,{floats:D,integers:E})}return this.floats[A+6]=v,this.integers[A+7]=B,A}addCircle({drawX:v,drawY:B},{radii:A,scales:D},E,G){let C=this.next(V,G),{floats:F}=this;F[C]=v[E]-this.centreX,F[C+1]=B[E]-this.centreY,F[C+2]=F[C+3]=F[C+5]=A[E]*(D[E]??1),F[C+4]=0}addGrains({spots:v,end:B,radius:A,isRound:D,colors:E},G){E.map(G).forEach((C,F)=>{for(let J=0;J<B;J+=3){if((v[J+2]|
0)%E.length!==F)continue;let H=this.next(V,C),{floats:M}=this;M[H]=v[J]-this.centreX,M[H+1]=v[J+1]-this.centreY,M[H+2]=M[H+3]=A,M[H+4]=0,M[H+5]=D?A:0}})}addSprite({drawX:v,drawY:B,drawAngle:A},D,E,{frame:G,size:C,flipX:F,clip:J},H,M,e){let t=J&&D.geometries[E].shape!=="rect",K=G?wv(G[2],G[3]):wv(M.width,M.height),N=this.next($+4*e+(t?2:0)+(F?1:0),K),{floats:L}=this,I=D.scales[E]??1,O=A[E],R=v[E]-this.centreX,a=B[E]-this.centreY;if(H){let P=(H.left+H.width/2)*I,U=(H.top+H.height/2)*I;(P||U)&&(R+=
Math.cos(O)*P-Math.sin(O)*U,a+=Math.sin(O)*P+Math.cos(O)*U)}L[N]=R,L[N+1]=a,L[N+2]=I*(C?C[0]/2:H?H.width/2:D.radii[E]),L[N+3]=I*(C?C[1]/2:H?H.height/2:D.radii[E]),L[N+4]=O,this.integers[N+5]=G?wv(G[0],G[1]):0}addTemplate({drawX:v,drawY:B,drawAngle:A},D,E,G,C=1){let F=v[E]-this.centreX,J=B[E]-this.centreY,H=Math.cos(A[E])*C,M=Math.sin(A[E])*C;for(let e=0;e<D.length;e+=s-1){let t=D[e+6],K=this.next(t<0?t*C:t,G),{floats:N}=this;for(let I=0;I<(t<0?6:2);I+=2)N[K+I]=F+H*D[e+I]-M*D[e+I+1],N[K+I+1]=J+M*
D[e+I]+H*D[e+I+1];if(t<0)continue;let L=D[e+3]?0:2*this.pixel/2;N[K+2]=D[e+2]*C+L,N[K+3]=D[e+3]*C+L,N[K+4]=D[e+4]+A[E],N[K+5]=D[e+5]*C+L}}};var cv=4,g=class{instances=new b;palette=ev();layer=W();layerIsPainted=!1;layerCount=0;footprints=new Z;slots=[];begin(v,{background:B="transparent",transform:A,pixel:D}){let{width:E,height:G}=v.canvas,[C,,,F,J,H]=A,M={centreX:(E/2-J)/C,centreY:(G/2-H)/F};Object.assign(this.instances,M,{pixel:D,count:0}),this.layerIsPainted=!1,this.layerCount=0;let e=this.palette(B),[t,K,N,L]=[0,8,16,24].map(I=>(e>>I&255)/255);v.viewport(0,0,v.drawingBufferWidth,v.drawingBufferHeight),v.clearColor(t*L,K*L,N*L,L),
v.clear(v.COLOR_BUFFER_BIT)}openLayer({width:v,height:B}){let{layer:A}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(A.canvas.width!==v||A.canvas.height!==B)&&Object.assign(A.canvas,{width:v,height:B}),A.resetTransform(),A.clearRect(0,0,v,B)),A}drawInstances(v,{transform:B}){let{instances:A,slots:D}=this;A.count&&v.drawInstances(A.integers,A.count,D,B[0],B[3]),A.count=D.length=0}flush(v,B){this.drawInstances(v,B),this.layerIsPainted&&v.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:v},B,A){let{matter:D}=r(A.world);if(!D)return;let[E,G,C,F,J,H]=A.transform,M=t=>{this.layerIsPainted&&this.flush(B,A),this.instances.addGrains(t,this.palette)},e=()=>{this.openLayer(v).save(),this.layer.setTransform(E,G,C,F,J,H)};D.paint(this.layer,A.ask,A.pixel,{open:e,addGrains:M}),this.layerCount=0}addBodies({canvas:v},B,A){let{instances:D,footprints:E,slots:G}=this,{state:C}=A.world,F=r(A.world);E.begin(A,v),B.sheets.frame++;let[J,H]=["",0],M;for(let e=0,
t;e<C.count;e++){if(!u(C,F,e))continue;let K=A.style?.(e);if(A.style&&!u(C,F,e))continue;let N=K?.image;N&&N!==t&&(M=B.sheets.of(t=N));let L=K?.fill===void 0?!N&&Ev(F,e):K.fill,I=F.geometries[e],O=L&&I.shape!=="circle"?Av(I):void 0,R=this.layerCount>=cv,a=A.imager?.(e,K);if(O===null||L&&typeof L!="string"||K?.stroke||N&&!(M&&Nv(I,K,M))||R&&this.layerIsPainted&&E.meet(e,K,!1,a)){R&&E.meet(e,K,!0,a),A.bodies(this.openLayer(v),e,e+1);continue}this.layerIsPainted&&!R&&this.flush(B,A);for(let x=L&&C,
y=0;x;x=a?.[y++]){L!==J&&(H=this.palette(J=L));let Bv=I.parts&&K?.fill===void 0&&Gv(I);Bv?this.addCoats(x,Bv,e,L,F.scales[e]):O?D.addTemplate(x,O,e,H,F.scales[e]):D.addCircle(x,F,e,H)}if(!N||!M?.width)continue;let P=0;for(;P<G.length&&G[P]!==M;)P++;P===f&&(this.drawInstances(B,A),P=0),G[P]=M;let U=K.size||I.shape==="circle"?void 0:A.boxOf?.(I);for(let x=C,y=0;x;x=a?.[y++])D.addSprite(x,F,e,K,U,M,P)}}addCoats(v,B,A,D,E){for(let G of B){let C=Av(G.geometry);this.instances.addTemplate(v,C,A,this.palette(
G.color??D),E)}}};function nv(w,v){if(!("offsetLeft"in w))return;let{offsetLeft:B,offsetTop:A,clientLeft:D,clientTop:E,clientWidth:G,clientHeight:C}=w;v.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${B+D}px; top: ${A+E}px;
    width: ${G}px; height: ${C}px`,v.isConnected||w.after(v)}function E0(w){if(typeof w?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${w===null?null:typeof w}.`);let v=w,B=v.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!B){let C=v.getContext("2d");if(!C)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:w,webgl:!1,render:F=>F.paint(C)}}let A=new g,D=A.layer.canvas,
E=()=>{D.isConnected&&D.remove()},G=B.isContextLost()?null:vv(B);return v.addEventListener("webglcontextlost",C=>{C.preventDefault(),G=null}),v.addEventListener("webglcontextrestored",()=>G=vv(B)),{canvas:w,get webgl(){return!!G&&!B.isContextLost()},release:E,render(C){if(!G||B.isContextLost())return A.layerIsPainted=!1,C.paint(A.openLayer(w)),nv(w,D);E(),A.begin(B,C),C.under?.(A.openLayer(w)),C.world&&A.addMatter(B,G,C),C.world&&A.addBodies(B,G,C),C.over?.(A.openLayer(w)),A.flush(G,C)}}}return{createRenderer:E0}})();
